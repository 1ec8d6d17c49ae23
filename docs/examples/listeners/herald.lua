-- Announces each battle's first blood as it happens, and ends with a table of the battles.
return {
  listener = "herald",
  summary = "Announces first blood, and lists the battles",
  kinds = {"battle_start", "faint", "battle_end"},

  start = function() return {battles = {}} end,

  on_event = function(state, event)
    if event.kind == "battle_start" then
      state.warriors, state.blood = event.warriors, false
    elseif event.kind == "faint" and not state.blood then
      state.blood = true
      say("Hear ye! The first to fall is of the " .. event.race .. ".")
    elseif event.kind == "battle_end" then
      local lost = state.warriors - event.survivors
      table.insert(state.battles, {village = event.village, lost = lost, turns = event.turns})
    end
  end,

  finish = function(state) return state.battles end,
}
