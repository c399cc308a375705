-- A player's markers: a pin in the town for each, and a line at the top of the screen for those out of view.
local import = ...
local people, text, util = import("scene/people"), import("ui/text"), import("util")

local HEIGHT_METRES, HERE_METRES = 2.7, 3
--- Further round than this, a pin may be off the screen.
local IN_VIEW = math.rad(38)
local MOST_LINES, LINE_PIXELS, WIDTH = 3, 22, 260

local markers = {}

--- How far to the left of where the player looks, from -pi to pi.
local function turn_to(player, from, to)
  local turn = core.dir_to_yaw(vector.subtract(to, from)) - player.object:get_look_horizontal()
  return (turn + math.pi) % (2 * math.pi) - math.pi
end

function markers.draw(player)
  local plan, from, pins, lines = player.plan, player.object:get_pos(), {}, {}
  for _, marker in ipairs(plan and (player.views["world.markers"] or {}).markers or {}) do
    local followed = people.object_of(marker.characterId)
    local position = plan:position_of(marker)
    -- One who is inside another instance is marked at its exit.
    if followed and vector.distance(followed:get_pos(), position) < 8 then position = followed:get_pos() end
    local metres = vector.distance(from, position) / plan.scale
    local distance = player.host.t("{metres} m", { metres = util.round(metres) })
    local words, turn = text.fit(marker.label, WIDTH - 70) .. " · " .. distance, turn_to(player, from, position)
    local at = vector.offset(position, 0, HEIGHT_METRES * plan.rise, 0)
    if metres > HERE_METRES then
      table.insert(pins, { type = "label", at = at, text = words, colour = marker.colour })
      table.insert(pins, { type = "pin", at = at, colour = marker.colour })
    end
    if metres > HERE_METRES and math.abs(turn) > IN_VIEW and #lines < 2 * MOST_LINES then
      local y = #lines / 2 * LINE_PIXELS
      words = turn > 0 and "<<  " .. words or words .. "  >>"
      table.insert(lines, { type = "box", x = 0, y = y, width = WIDTH + 30, height = LINE_PIXELS, colour = "#171c24" })
      table.insert(lines, { type = "text", x = 8, y = y + 1, text = words, colour = marker.colour, is_bold = true })
    end
  end
  player.hud:show("pins", pins)
  player.hud:show("bearings", lines, { x = 0.5, y = 0, left = -WIDTH / 2 - 15, top = 10 })
end

return markers
