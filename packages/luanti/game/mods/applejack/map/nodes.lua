-- The nodes that a town is built of. None can be dug, and light passes through all, so no room is dark.
local import = ...
local util = import("util")

local FULL = { type = "fixed", fixed = { -0.5, -0.5, -0.5, 0.5, 0.5, 0.5 } }
local ids = {}

local function texture(name)
  return "applejack_" .. name .. ".png"
end

local function define(name, tiles, ...)
  local definition = util.merge({
    tiles = {},
    paramtype = "light",
    sunlight_propagates = true,
    pointable = false,
    diggable = false,
  }, ...)
  for index, tile in ipairs(tiles) do
    definition.tiles[index] = type(tile) == "string" and texture(tile) or tile
  end
  core.register_node("applejack:" .. name, definition)
  ids[name] = core.get_content_id("applejack:" .. name)
end

local function shaped(...)
  return { drawtype = "nodebox", node_box = { type = "fixed", fixed = { ... } }, collision_box = FULL }
end

--- A post, with rails towards each neighbour that is a fence, bars or a wall.
local function railing(post, rails)
  local box = { type = "connected", fixed = post }
  box.connect_left, box.connect_right, box.connect_front, box.connect_back = {}, {}, {}, {}
  for _, rail in ipairs(rails) do
    local near, far, low, high = unpack(rail)
    table.insert(box.connect_right, { near, low, -0.04, far, high, 0.04 })
    table.insert(box.connect_left, { -far, low, -0.04, -near, high, 0.04 })
    table.insert(box.connect_back, { -0.04, low, near, 0.04, high, far })
    table.insert(box.connect_front, { -0.04, low, -far, 0.04, high, -near })
  end
  return { drawtype = "nodebox", node_box = box, collision_box = FULL, connects_to = { "group:joins" } }
end

local JOINS = { groups = { joins = 1 } }
local CLEAR = { use_texture_alpha = "clip" }
--- It stays bright at night.
local LIT = { light_source = 13 }
local PASSABLE = { walkable = false }
local TURNED = { paramtype2 = "facedir" }
local COLOURED = { paramtype2 = "color", palette = texture("palette") }
local PALE = { paramtype2 = "color", palette = texture("pale_palette") }

for name in ([[grass road road_line_x road_line_z crossing_x crossing_z pavement paving path sand soil floor
  tiles concrete scrap]]):gmatch("%S+") do
  define(name, { name })
end
define("other_ground", { "plaster" }, PALE)
define("water", { "water" }, shaped({ -0.5, -0.5, -0.5, 0.5, 0.3, 0.5 }))
define("barrier", {}, { drawtype = "airlike" })

define("brick", { "brick" }, PALE, JOINS)
define("plaster", { "plaster" }, PALE, JOINS)
define("stone", { "stone" }, JOINS)
define("window", { "window" }, shaped({ -0.5, -0.5, -0.02, 0.5, 0.5, 0.02 }), TURNED, JOINS, LIT, {
  use_texture_alpha = "blend",
})
define("blind_window", { "blind_window" }, LIT)
local roof = { "roof", { name = texture("ceiling"), color = "#ffffff" }, "roof" }
define("roof", roof, COLOURED)
define("half_roof", roof, COLOURED, shaped({ -0.5, -0.5, -0.5, 0.5, 0, 0.5 }))
-- A node that gives light is not shaded, as the underside of the roof would be.
define("ceiling", { "ceiling" }, shaped({ -0.5, 0.48, -0.5, 0.5, 0.5, 0.5 }), LIT)
for _, half in ipairs({ "lower", "upper" }) do
  local tiles = { "wood", "wood", "door_" .. half }
  define("door_" .. half, tiles, TURNED, shaped({ -0.5, -0.5, -0.06, 0.5, 0.5, 0.06 }))
  define("open_door_" .. half, tiles, TURNED, PASSABLE, shaped({ -0.5, -0.5, -0.5, -0.42, 0.5, 0.5 }))
  define("blind_door_" .. half, tiles)
end

for _, name in ipairs({ "tuft", "crop", "flowers" }) do
  define(name, { name }, PASSABLE, { drawtype = "plantlike" })
end
define("trunk", { "trunk" }, shaped({ -0.3, -0.5, -0.3, 0.3, 0.5, 0.3 }))
define("leaves", { "leaves" }, PASSABLE)
define("hedge", { "hedge" }, JOINS)
define("fence", { "wood" }, JOINS, railing({ -0.1, -0.5, -0.1, 0.1, 0.6, 0.1 }, {
  { 0, 0.5, -0.2, -0.05 },
  { 0, 0.5, 0.25, 0.4 },
}))
define("bars", { "iron" }, JOINS, railing({ -0.04, -0.5, -0.04, 0.04, 0.5, 0.04 }, {
  { 0.29, 0.37, -0.5, 0.5 },
  { 0, 0.5, 0.44, 0.5 },
}))
define("gate", { "iron" }, TURNED, shaped(
  { -0.37, -0.5, -0.04, -0.29, 0.5, 0.04 },
  { -0.04, -0.5, -0.04, 0.04, 0.5, 0.04 },
  { 0.29, -0.5, -0.04, 0.37, 0.5, 0.04 },
  { -0.5, -0.1, -0.05, 0.5, 0.1, 0.05 }
))
define("counter", { "worktop", "wood", "counter" })
define("shelves", { "wood", "wood", "shelves" })
define("machine", { "metal", "metal", "machine" })
define("crate", { "crate" }, shaped({ -0.42, -0.5, -0.42, 0.42, 0.34, 0.42 }))
define("table", { "wood" }, shaped({ -0.5, 0.15, -0.5, 0.5, 0.28, 0.5 }, { -0.1, -0.5, -0.1, 0.1, 0.15, 0.1 }))
define("bench", { "wood" }, shaped({ -0.5, -0.1, -0.3, 0.5, 0, 0.3 }, { -0.1, -0.5, -0.25, 0.1, -0.1, 0.25 }))
define("post", { "wood" }, shaped({ -0.05, -0.5, -0.05, 0.05, 0.5, 0.05 }))
define("awning", { "awning" }, CLEAR, shaped({ -0.5, -0.5, -0.5, 0.5, -0.15, 0.5 }))

ids.air = core.CONTENT_AIR
core.register_alias("mapgen_singlenode", "air")

return ids
