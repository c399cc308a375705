-- Writes a plan into one of Luanti's chunks.
local import = ...
local columns, ids = import("map/columns"), import("map/nodes")

local TOP_LEVEL = 8
--- The highest that any plan builds, since a level is up to four nodes.
local TOP = TOP_LEVEL * 4
--- Where a level is several nodes high, these are only at its top, over something else.
local BELOW = {
  ceiling = "air", half_roof = "roof", awning = "post", table = "post", bench = "post", counter = "crate",
}
local PLANTS = { tuft = true, flowers = true, crop = true }

--- Replaces all that is in the chunk from `low` to `high`.
return function(plan, low, high)
  local base, rise = plan.base, plan.rise
  local voxels = core.get_voxel_manip()
  local from, to = voxels:read_from_map(vector.new(low.x, base, low.z), vector.new(high.x, base + TOP, high.z))
  local area = VoxelArea:new({ MinEdge = from, MaxEdge = to })
  local nodes, params = {}, {}
  for index = 1, area:getVolume() do nodes[index], params[index] = ids.air, 0 end

  local x, z
  local function put(level, node, param2)
    local top = PLANTS[node] and 1 or level * rise
    for y = math.max((level - 1) * rise + 1, 0), top do
      local index = area:index(x, base + y, z)
      nodes[index], params[index] = ids[y < top and BELOW[node] or node], param2 or 0
    end
  end
  for each_x = low.x, high.x do
    for each_z = low.z, high.z do
      x, z = each_x, each_z
      columns.build(plan, x, -z, put)
    end
  end

  for trunk_x = low.x - columns.CROWN, high.x + columns.CROWN do
    for trunk_z = low.z - columns.CROWN, high.z + columns.CROWN do
      columns.grow(plan, trunk_x, -trunk_z, function(di, dj, level)
        x, z = trunk_x + di, trunk_z - dj
        if area:contains(x, base, z) then put(level, "leaves") end
      end)
    end
  end

  voxels:set_data(nodes)
  voxels:set_param2_data(params)
  voxels:write_to_map(false)
end
