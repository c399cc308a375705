-- The name over each way into a building.
local import = ...
local buildings, layers, util = import("map/buildings"), import("map/layers"), import("util")
local lettering, objects, text = import("scene/lettering"), import("scene/objects"), import("ui/text")

local BOARD = "applejack_white.png^[multiply:#212833"

local signs_of = {}

local function paint(sign, plan)
  local texture, shape = lettering(sign.label)
  if not texture then return sign.object:set_nametag_attributes({ text = text.clean(sign.label) }) end
  local height = math.min(0.75 * plan.rise, sign.room / shape)
  sign.object:set_yaw(sign.yaw)
  sign.object:set_properties({
    visual = "mesh",
    mesh = "applejack_sign.b3d",
    visual_size = vector.new(height * shape, height, 0.08),
    textures = { BOARD, texture },
    shaded = false,
  })
end

util.every(0.5, function()
  local current = {}
  for _, layer in layers.all() do
    if layer.plan then current[layer.plan] = signs_of[layer.plan] or buildings.signs(layer.plan) end
  end
  for plan, signs in pairs(signs_of) do
    for _, sign in ipairs(current[plan] and {} or signs) do objects.remove(sign) end
  end
  signs_of = current
  for plan, signs in pairs(signs_of) do
    for _, sign in ipairs(signs) do
      if objects.keep(sign, sign.position) then paint(sign, plan) end
    end
  end
end)
