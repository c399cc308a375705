-- Draws the notice `world.streak` for one player: a line of sparks, and a burst where it hit.
local import = ...
local text, util = import("ui/text"), import("util")

local CHEST_METRES, MOST_SPARKS, BURST_SPARKS = 1.25, 16, 10
local LINE_SECONDS, FLASH_SECONDS, LABEL_SECONDS = 0.3, 0.25, 0.9
local TOP_LEFT = { x = 0, y = 0, left = 0, top = 0 }

local function spark(player, position, colour, size, velocity)
  core.add_particle({
    playername = player.name, pos = position, velocity = velocity, size = size, glow = 14,
    expirationtime = LINE_SECONDS * (velocity and 2 or 1), texture = "applejack_white.png^[multiply:" .. colour,
  })
end

--- Shows parts on the HUD for a moment. A later call for the same group takes its place.
local function flash(player, group, parts, seconds)
  player.hud:show(group, parts, TOP_LEFT)
  local shown = player.hud.groups[group]
  core.after(seconds, util.guard(function()
    if player.hud.groups[group] == shown then player.hud:show(group, {}) end
  end))
end

return function(player, streak)
  local plan = player.plan
  if not (plan and player.character) then return end
  local from, to = plan:position_of(streak.from), plan:position_of(streak.to)
  from.y, to.y = from.y + CHEST_METRES * plan.rise, to.y + CHEST_METRES * plan.rise
  local count = util.clamp(math.ceil(vector.distance(from, to) * 2), 1, MOST_SPARKS)
  for index = 1, count do spark(player, from + (to - from) * (index / count), streak.colour, 0.7) end

  local hit = streak.hit
  if not hit then return end
  if hit.characterId == player.character.id then
    local screen = { x = 0, y = 0, width = 8000, height = 8000, colour = "#d21e1e", opacity = 90 }
    return flash(player, "hurt", { screen }, FLASH_SECONDS)
  end
  for _ = 1, BURST_SPARKS do
    spark(player, to, "#e8402c", 1.4, vector.new(math.random() - 0.5, math.random() - 0.3, math.random() - 0.5) * 4)
  end
  flash(player, "hit", { { type = "label", at = to, text = text.clean(hit.label), colour = "#ffe27a" } }, LABEL_SECONDS)
end
