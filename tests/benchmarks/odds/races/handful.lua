-- Eight dice as one roll.
return {
  name = "Dicer", weapon = "dice", health = 70, damage = 0, range = {0, 30},
  take_turn = function() return strike(roll(6, 8)) end,
}
