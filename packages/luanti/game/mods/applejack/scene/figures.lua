-- Characters that are played elsewhere, such as in a browser.
local import = ...
local exchange, layers, util = import("town/exchange"), import("map/layers"), import("util")
local objects, people = import("scene/objects"), import("scene/people")

local GLIDE_NODES = 8

local figures = {}

local function remove(id)
  people.forget(figures[id])
  objects.remove(figures[id])
  figures[id] = nil
end

local function draw(figure)
  local plan = layers.plan_of(figure.at.instance)
  if plan ~= figure.plan then objects.remove(figure) end
  figure.plan = plan
  if not plan then return end
  local position = plan:position_of(figure.at)
  if objects.keep(figure, position) then
    figure.is_riding, figure.drawn = false, nil
    people.dress(figure, plan.rise)
  end
  if not figure.object then return end

  local seat = people.seats[figure.character.id]
  if people.ride(figure, seat and seat.number > 0 and seat.driver_id or nil) then
    figure.drawn = nil
  elseif figure.drawn ~= figure.at then
    figure.drawn = figure.at
    figure.object:set_yaw(-math.rad(figure.at.heading))
    local is_near = vector.distance(figure.object:get_pos(), position) < GLIDE_NODES * plan.scale
    if is_near then figure.object:move_to(position, true) else figure.object:set_pos(position) end
  end
  people.animate(figure, position)
end

exchange.on("figure", function(event)
  local id = event.characterId
  figures[id] = figures[id] or { character = { id = id, name = event.name } }
  figures[id].at = event
end)

exchange.on("figure-left", function(event)
  if figures[event.characterId] then remove(event.characterId) end
end)

exchange.on("fresh", function()
  for id in pairs(figures) do remove(id) end
end)

util.every(0, function()
  for _, figure in pairs(figures) do draw(figure) end
end)
