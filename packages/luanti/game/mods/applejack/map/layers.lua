-- The town, and each instance that a player is in, is built at a height of its own, out of sight of the rest.
local import = ...
local Plan, paint = import("map/plan"), import("map/painter")
local exchange, util = import("town/exchange"), import("util")

--- Three of Luanti's chunks. The ground is 32 nodes above the bottom of its chunk.
local SPACING, GROUND_IN_CHUNK = 240, 32
local MOST_SLOTS = 256

local layers = {}
local by_instance, by_base = {}, {}
--- The chunks that Luanti has made at each height, to be painted again when the map there changes.
local chunks = {}

local function free_base()
  for slot = 0, MOST_SLOTS - 1 do
    local base = (slot % 2 == 1 and (slot + 1) / 2 or -slot / 2) * SPACING + 0
    if not by_base[base] then return base end
  end
  error("Players are in more instances than Luanti has room for.")
end

local function show(layer, map)
  local digest = util.digest(map)
  if digest == layer.digest then return end
  layer.digest, layer.plan = digest, Plan.new(map, layer.base)
  for _, chunk in ipairs(chunks[layer.base] or {}) do paint(layer.plan, chunk.low, chunk.high) end
end

--- A layer has a `plan` once its map has come. Each `enter` needs a `leave`.
function layers.enter(instance)
  local layer = by_instance[instance]
  if not layer then
    layer = { instance = instance, base = free_base(), users = 0 }
    by_instance[instance], by_base[layer.base] = layer, layer
    layer.unwatch = exchange.watch(nil, "world.map", { instance = instance }, function(answer)
      if answer.ok then show(layer, answer.value) end
    end)
  end
  layer.users = layer.users + 1
  return layer
end

function layers.leave(layer)
  layer.users = layer.users - 1
  if layer.users > 0 then return end
  layer.unwatch()
  by_instance[layer.instance], by_base[layer.base] = nil, nil
end

function layers.plan_of(instance)
  return by_instance[instance] and by_instance[instance].plan
end

function layers.all()
  return pairs(by_instance)
end

core.register_on_generated(util.guard(function(low, high)
  local base = low.y + GROUND_IN_CHUNK
  if base % SPACING ~= 0 then return end
  chunks[base] = chunks[base] or {}
  table.insert(chunks[base], { low = low, high = high })
  if by_base[base] and by_base[base].plan then paint(by_base[base].plan, low, high) end
end))

layers.town = layers.enter("")

return layers
