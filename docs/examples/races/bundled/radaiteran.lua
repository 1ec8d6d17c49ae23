-- Shuriken throwers, who hit harder with every attack.
return {
  name = "Radaiteran", aliases = {"Radeiteran", "Redaiteran"},
  weapon = "shurikens", health = 36, damage = 56, range = {17, 41},
  counters = {"attacks"},

  take_turn = function(self)
    local blow = self.damage + 3 * self.attacks
    self.attacks = self.attacks + 1
    return strike(blow)
  end,
}
