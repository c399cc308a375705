-- Whether one can get, or see, from one position to another.
local import = ...
local Plan = import("map/plan")

local MARGIN, LONGEST = 2, 64
local STEPS = { { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 } }

local passage = {}

--- A changed client can walk through nodes. Positions come too seldom to check a straight line, so this
--- looks for any way close by. Whoever is in a door when it closes can walk out.
function passage.exists(plan, from, to)
  local from_i, from_j = Plan.cell_of(from)
  local to_i, to_j = Plan.cell_of(to)
  if math.abs(to_i - from_i) + math.abs(to_j - from_j) > LONGEST * plan.rise then return false end
  local left, right = math.min(from_i, to_i) - MARGIN, math.max(from_i, to_i) + MARGIN
  local top, bottom = math.min(from_j, to_j) - MARGIN, math.max(from_j, to_j) + MARGIN
  local own_door = plan.door_at(from_i, from_j)

  local queue, seen = { { from_i, from_j } }, {}
  for _, cell in ipairs(queue) do
    if cell[1] == to_i and cell[2] == to_j then return true end
    for _, step in ipairs(STEPS) do
      local i, j = cell[1] + step[1], cell[2] + step[2]
      local key = (i - left) * 1024 + j - top
      if i >= left and i <= right and j >= top and j <= bottom and not seen[key] then
        seen[key] = true
        local is_own = own_door and plan.door_at(i, j) == own_door
        if is_own or not plan:is_blocked(i, j) then table.insert(queue, { i, j }) end
      end
    end
  end
  return false
end

function passage.is_in_sight(plan, from, to)
  local steps = math.ceil(vector.distance(from, to) * 2)
  local seen_door = plan.door_at(Plan.cell_of(to))
  for step = 1, steps - 1 do
    local share = step / steps
    local at = { x = from.x + (to.x - from.x) * share, z = from.z + (to.z - from.z) * share }
    local i, j = Plan.cell_of(at)
    local door = plan.door_at(i, j)
    if plan:is_masonry(i, j) or (door and door.is_closed and door ~= seen_door) then return false end
  end
  return true
end

return passage
