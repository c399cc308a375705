-- How characters look: those in the world as the exchange says, and anyone's own appearance for a portrait.
local import = ...
local exchange, facts, util = import("town/exchange"), import("town/facts"), import("util")

local MOST_A_READ, MOST_KEPT, RETRY_SECONDS = 200, 4096, 5

local appearances = {}
local in_world = {}
--- False stands for one that has been asked for and has not come.
local kept, kept_count, wanted, is_reading = {}, 0, {}, false

exchange.on("fresh", function()
  in_world, kept, kept_count = {}, {}, 0
end)

exchange.on("look", function(event)
  local id, look = event.characterId, event.look
  local before = in_world[id] or {}
  in_world[id] = look
  for _, part in ipairs(look and kept[id] and { "skin", "hair", "hairStyle", "top" } or {}) do
    wanted[id] = wanted[id] or look[part] ~= before[part] or nil
  end
end)

--- The look of a character who is in the world.
function appearances.look_of(character_id)
  return in_world[character_id]
end

--- What was chosen for a character, or nil until it has come.
function appearances.of(character_id)
  if kept[character_id] == nil then
    if kept_count == MOST_KEPT then kept, kept_count = {}, 0 end
    kept[character_id], kept_count, wanted[character_id] = false, kept_count + 1, true
  end
  return kept[character_id] or nil
end

util.every(0.1, function()
  if is_reading or not next(wanted) then return end
  local ids = {}
  for id in pairs(wanted) do
    if #ids < MOST_A_READ then ids[#ids + 1], wanted[id] = id, nil end
  end
  is_reading = true
  exchange.read(nil, "characters.appearances", { characterIds = ids }, function(answer)
    if not answer.ok then
      for _, id in ipairs(ids) do wanted[id] = true end
      return core.after(RETRY_SECONDS, function() is_reading = false end)
    end
    for _, each in ipairs(answer.value.appearances) do
      if kept[each.characterId] ~= nil then kept[each.characterId] = each.appearance end
    end
    is_reading, facts.version = false, facts.version + 1
  end)
end)

return appearances
