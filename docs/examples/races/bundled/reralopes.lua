-- Catapult crews, who miss every other shot.
return {
  name = "Reralopes", weapon = "catapult", health = 53, damage = 27, range = {5, 46},
  counters = {"misses_next", "focus"},

  take_turn = function(self)
    local misses, focused = self.misses_next == 1, self.focus > 0
    self.misses_next = 1 - self.misses_next
    if focused then self.focus = self.focus - 1 end
    if misses then return miss() end
    if focused then return strike(2 * self.damage, "focus") end
    return strike(self.damage)
  end,

  receive_blow = function(self, blow)
    self.focus = 0
    return blow
  end,

  rest = function(self) self.focus = 3 end,
}
