-- Archers, who heal as they shoot, rage when struck, and rest as stone.
return {
  name = "Nortaichian", aliases = {"Nortaichan", "Nortachian"},
  weapon = "bow", health = 66, damage = 18, range = {16, 22},
  counters = {"rage", "stone"},

  take_turn = function(self)
    self.stone = math.max(self.stone - 1, 0)
    if self.stone > 0 then return hold("stone") end
    self.health = math.min(self.health + self.health * 4 // 100, self.max_health)
    if self.rage == 0 then return strike(self.damage) end
    self.rage = self.rage - 1
    return strike(2 * self.damage, "rage")
  end,

  receive_blow = function(self, blow)
    self.rage = 2
    if self.stone > 0 and blow > 0 then return blow // 2, "stone" end
    return blow
  end,

  rest = function(self)
    self.health = self.max_health
    self.stone = 3
  end,
}
