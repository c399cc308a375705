-- The words over the things and places near a player. They are on the HUD, since each has their own.
local import = ...
local passage, strolls, text = import("map/passage"), import("scene/strolls"), import("ui/text")

local THING_METRES, PLACE_METRES, MOST = 8, 12, 12

--- The middle of each place that has no sign, with its label in the player's language.
local function places_for(player)
  local plan = player.plan
  plan.places_in = plan.places_in or {}
  local places = plan.places_in[player.locale]
  if places then return places end
  places = {}
  plan.places_in[player.locale] = places
  player.host.read("world.map", { instance = plan.map.instance or "" }, function(answer)
    if not answer.ok then return core.after(5, function() plan.places_in[player.locale] = nil end) end
    local has_sign = {}
    for _, building in ipairs(answer.value.buildings) do has_sign[building.label] = true end
    for _, place in ipairs(answer.value.places) do
      place.x, place.y = place.x + place.width / 2, place.y + place.height / 2
      if not has_sign[place.label] then table.insert(places, place) end
    end
  end)
  return places
end

--- Lists them as parts for the HUD.
return function(player)
  local plan, parts = player.plan, {}
  if not plan then return parts end
  local from = player.object:get_pos()

  local function add(point, metres, height, words, colour)
    local position = plan:position_of(point)
    if #parts == MOST or vector.distance(from, position) > metres * plan.scale then return end
    if not passage.is_in_sight(plan, from, position) then return end
    position.y = position.y + height * plan.rise
    table.insert(parts, { type = "label", at = position, text = text.fit(words, 320), colour = colour })
  end

  for _, npc in ipairs((player.views["world.npcs"] or {}).npcs or {}) do
    add(strolls.pose_of(npc), THING_METRES, 2.05, npc.name .. (npc.caption and " · " .. npc.caption or ""), "#cfe6c4")
  end
  local view = player.views["world.things"]
  for _, thing in ipairs(view and view.things or {}) do
    local is_door = thing.shape == "door"
    local words = is_door and thing.caption or thing.label .. (thing.caption and " · " .. thing.caption or "")
    if not thing.carrierId and (thing.caption or not is_door) then
      add(thing, THING_METRES, is_door and 2.4 or thing.shape == "vehicle" and 1.9 or 1.2, words, "#ffffff")
    end
  end
  local here = plan.place_at(plan.cell_of(from))
  for _, place in ipairs(places_for(player)) do
    if place.name ~= (here or {}).name then add(place, PLACE_METRES, 2.2, place.label, "#ffe9b0") end
  end
  return parts
end
