-- The town's time of day, counted on from the last that the town said.
local import = ...
local exchange, facts, util = import("town/exchange"), import("town/facts"), import("util")

local MINUTES_A_STEP = 5

local daytime = {}
--- It is a bright morning until the town has answered.
local day = { hour = 10, atMs = 0, dayMinutes = 0, dawnHour = 6, duskHour = 20 }

exchange.watch(nil, "world.daytime", nil, function(answer)
  day = answer.value or day
end)

function daytime.hour()
  if day.dayMinutes == 0 then return day.hour end
  return (day.hour + math.max(facts.world_time_ms() - day.atMs, 0) * 24 / (day.dayMinutes * 60000)) % 24
end

--- From 0 to 1. It changes over the two hours around dawn, and around dusk.
function daytime.darkness()
  local hour = daytime.hour()
  return util.clamp((math.max(day.dawnHour - hour, hour - day.duskHour) + 1) / 2, 0, 1)
end

--- Luanti's time of day, from 0 to 1. Its sun rises at 0.22 and sets at 0.78, wherever the town has dawn and dusk.
function daytime.of_the_sun()
  local since_dawn, daylight = (daytime.hour() - day.dawnHour) % 24, day.duskHour - day.dawnHour
  if since_dawn < daylight then return 0.22 + 0.56 * since_dawn / daylight end
  return (0.78 + 0.44 * (since_dawn - daylight) / (24 - daylight)) % 1
end

--- Such as 08:35, or nil in a town where the time stands still.
function daytime.clock()
  local minutes = math.floor(daytime.hour() * 60 / MINUTES_A_STEP) * MINUTES_A_STEP
  return day.dayMinutes > 0 and ("%02d:%02d"):format(math.floor(minutes / 60), minutes % 60) or nil
end

return daytime
