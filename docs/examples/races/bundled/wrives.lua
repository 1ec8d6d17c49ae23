-- Mages, who hit hard and fall easily.
return {
  name = "Wrives", weapon = "magic", health = 108, damage = 113, range = {14, 28},
  counters = {"charged", "meditating"},

  take_turn = function(self)
    if self.meditating == 1 then return hold("meditating") end
    self.charged = 1 - self.charged
    if self.charged == 1 then return strike(self.damage) end
    return strike(2 * self.damage, "double")
  end,

  receive_blow = function(self, blow)
    self.meditating = 0
    if blow == 0 then return 0 end
    return 2 * blow, "no armour"
  end,

  rest = function(self)
    self.max_health = self.max_health + 50
    self.health = self.health + 50
    self.meditating = 1
  end,
}
