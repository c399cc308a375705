-- The sun, the sky and the light follow the town's time of day. A night is never too dark to play in.
local import = ...
local Plan, daytime, players, util = import("map/plan"), import("town/daytime"), import("play/players"), import("util")

local NIGHT_LIGHT, NIGHT_LIGHT_INDOORS = 0.5, 0.85
--- By day, at twilight and at night.
local SKY = { { 97, 181, 245 }, { 96, 104, 176 }, { 14, 22, 64 } }
local HORIZON = { { 144, 211, 246 }, { 250, 160, 104 }, { 34, 46, 104 } }
local CLOUDS = { { 255, 240, 240 }, { 250, 190, 160 }, { 70, 78, 112 } }

local function blend(colours, darkness)
  local first = darkness < 0.5 and 1 or 2
  local share, channels = darkness * 2 - first + 1, {}
  for index, from in ipairs(colours[first]) do
    channels[index] = util.round(from + (colours[first + 1][index] - from) * share)
  end
  return ("#%02x%02x%02x"):format(unpack(channels))
end

local function is_indoors(player)
  return player.plan and player.plan.building_at(Plan.cell_of(player.object:get_pos())) ~= nil
end

local function show(player, darkness)
  local light = 1 - darkness * (1 - (is_indoors(player) and NIGHT_LIGHT_INDOORS or NIGHT_LIGHT))
  if light ~= player.light then player.object:override_day_night_ratio(light) end
  if darkness ~= player.darkness then
    local sky, horizon = blend(SKY, darkness), blend(HORIZON, darkness)
    -- Luanti picks one of these by the light, which here is never that of its own nights.
    player.object:set_sky({ sky_color = {
      day_sky = sky, dawn_sky = sky, night_sky = sky, day_horizon = horizon, dawn_horizon = horizon,
      night_horizon = horizon, indoors = horizon,
    } })
    player.object:set_clouds({ color = blend(CLOUDS, darkness) .. "e5" })
  end
  player.light, player.darkness = light, darkness
end

util.every(0.25, function()
  local darkness, clock = util.round(daytime.darkness() * 64) / 64, daytime.clock()
  for _, player in players.all() do
    show(player, darkness)
    player.has_news, player.clock = player.has_news or clock ~= player.clock, clock
  end
end)

util.every(1, function()
  local sun = daytime.of_the_sun()
  if math.abs(sun - core.get_timeofday()) > 0.0002 then core.set_timeofday(sun) end
end)
