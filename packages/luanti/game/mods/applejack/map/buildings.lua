-- Walls, windows and roofs, from a building's outline. A level is about a metre.
local import = ...
local util = import("util")

local ROOF_LEVEL, MOST_ROOF_STEPS = 5, 7
local buildings = {}

--- The nearest entry of the palettes.
local function colour_of(building)
  local rgb = tonumber((building.colour or "#a8604a"):sub(2), 16)
  local r, g, b = math.floor(rgb / 65536) / 255, math.floor(rgb / 256) % 256 / 255, rgb % 256 / 255
  local most, least = math.max(r, g, b), math.min(r, g, b)
  local hue = util.round(math.deg(math.atan2(math.sqrt(3) * (g - b), 2 * r - g - b)) / 15) % 24
  local saturation = util.clamp(util.round((most - least - 0.1) * 4.5), 0, 2)
  local lightness = util.clamp(util.round((most + least) * 5 - 4), 0, 2)
  return (hue * 3 + saturation) * 3 + lightness
end

--- Each side has its first cell, the step along it, and the step out of the building.
local function sides_of(area)
  local wide, deep = area.right - area.left + 1, area.bottom - area.top + 1
  return {
    { i = area.left, j = area.bottom, along = { 1, 0 }, out = { 0, 1 }, length = wide },
    { i = area.left, j = area.top, along = { 1, 0 }, out = { 0, -1 }, length = wide },
    { i = area.left, j = area.top, along = { 0, 1 }, out = { -1, 0 }, length = deep },
    { i = area.right, j = area.top, along = { 0, 1 }, out = { 1, 0 }, length = deep },
  }
end

--- The middle of the first gap in a side's masonry, in steps along it.
local function gap_in(plan, side)
  local first, last
  for step = 0, side.length - 1 do
    if not plan:is_masonry(side.i + side.along[1] * step, side.j + side.along[2] * step) then
      first, last = first or step, step
    elseif first then
      break
    end
  end
  return first and (first + last) / 2
end

--- Works out whether a building has a roof, and its `fronts`: the sides where it is entered.
local function survey(plan, building)
  if building.fronts then return building end
  local sides, masonry, outline = sides_of(building), 0, 0
  building.fronts, building.tint = {}, colour_of(building)
  for _, side in ipairs(sides) do
    for step = 0, side.length - 1 do
      outline = outline + 1
      if plan:is_masonry(side.i + side.along[1] * step, side.j + side.along[2] * step) then
        masonry = masonry + 1
      end
    end
    side.middle = gap_in(plan, side)
    if side.middle then table.insert(building.fronts, side) end
  end
  building.has_roof = masonry >= outline / 2
  if not building.has_roof and building.fronts[1] then
    building.fronts = { building.fronts[1] }
  elseif not building.fronts[1] then
    -- A map that is drawn from above shows the south side.
    sides[1].middle, building.is_solid = math.floor(sides[1].length / 2), true
    building.fronts = { sides[1] }
  end
  return building
end

function buildings.roofed_at(plan, i, j)
  local building = plan.building_at(i, j)
  return building and survey(plan, building).has_roof and building or nil
end

--- Where each building's name goes: the middle of the sign, the way it faces, and how wide it can be.
function buildings.signs(plan)
  local signs = {}
  for _, building in ipairs(plan.buildings) do
    for _, side in ipairs(building.label and survey(plan, building).fronts or {}) do
      local out, level = side.out, building.has_roof and 3.95 or 3.1
      local i = side.i + side.along[1] * side.middle + out[1] * 0.55
      local j = side.j + side.along[2] * side.middle + out[2] * 0.55
      table.insert(signs, {
        label = building.label,
        position = vector.new(i, plan.base + 0.5 + (level - 0.5) * plan.rise, -j),
        yaw = core.dir_to_yaw(vector.new(out[1], 0, -out[2])),
        room = math.min(side.middle + 0.5, side.length - side.middle - 0.5) * 2,
      })
    end
  end
  return signs
end

local function depth_in(building, i, j)
  return math.min(i - building.left, building.right - i, j - building.top, building.bottom - j)
end

--- The node and its turn for a wall's second level, if the cell should have a window. A wall is a tile thick.
local function window_at(plan, building, i, j)
  local thick = plan.cells_a_tile
  local from_side = math.min(i - building.left, building.right - i)
  local from_front = math.min(j - building.top, building.bottom - j)
  local is_across = from_front < thick
  local depth, from_end = math.min(from_side, from_front), math.max(from_side, from_front)
  local step = math.floor((from_end - thick) / plan.rise)
  if depth >= thick or step < 0 or step % 3 == 2 then return nil end
  local di, dj = is_across and 1 or 0, is_across and 0 or 1
  if not (plan:is_masonry(i - di, j - dj) and plan:is_masonry(i + di, j + dj)) then return nil end
  if plan:is_masonry(i - dj * thick, j - di * thick) or plan:is_masonry(i + dj * thick, j + di * thick) then
    return building.is_solid and depth == 0 and step == 0 and "blind_window" or nil, 0
  end
  return depth == 0 and "window" or "barrier", is_across and 0 or 1
end

local function raise_wall(plan, building, i, j, put)
  put(1, "brick", building.tint)
  for level = 2, ROOF_LEVEL - 1 do put(level, "plaster", building.tint) end
  local front = building.fronts[1]
  if building.is_solid and j == front.j and i == front.i + front.middle then
    put(1, "blind_door_lower")
    return put(2, "blind_door_upper")
  end
  local window, turn = window_at(plan, building, i, j)
  if window then put(2, window, turn) end
end

--- Puts what a building with a roof has over one of its cells.
function buildings.raise(plan, building, i, j, put)
  local depth = depth_in(building, i, j)
  if plan:is_masonry(i, j) then
    raise_wall(plan, building, i, j, put)
  elseif depth == 0 or plan.door_at(i, j) then
    for level = plan.door_at(i, j) and 3 or 4, ROOF_LEVEL - 1 do put(level, "plaster", building.tint) end
  elseif plan:tile(i, j) ~= "bars" then
    put(ROOF_LEVEL - 1, "ceiling")
  end
  local steps = math.min(math.floor(depth / plan.rise) + 2, MOST_ROOF_STEPS)
  for step = 1, steps, 2 do
    put(ROOF_LEVEL + (step - 1) / 2, step == steps and "half_roof" or "roof", building.tint)
  end
end

--- Puts the edge of a roof over a cell beside a building.
function buildings.overhang(plan, i, j, put)
  for di = -1, 1 do
    for dj = -1, 1 do
      local building = buildings.roofed_at(plan, i + di, j + dj)
      if building then return put(ROOF_LEVEL, "half_roof", building.tint) end
    end
  end
end

return buildings
