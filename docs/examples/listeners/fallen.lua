-- Counts the fallen of each race.
return {
  listener = "fallen",
  summary = "The fallen, by race",
  kinds = {"faint"},

  start = function() return {} end,

  -- One event may stand for many, so add event.times and not 1.
  on_event = function(fallen, event)
    fallen[event.race] = (fallen[event.race] or 0) + event.times
  end,

  finish = function(fallen) return fallen end,
}
