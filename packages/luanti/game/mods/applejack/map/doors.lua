-- Doors, which are open or closed as the town last said.
local doors = {}

--- Calls `put(level, node, param2)` for one cell of a door.
function doors.hang(plan, door, i, j, put)
  local wide, deep = door.right - door.left, door.bottom - door.top
  local is_across = wide > deep or (wide == deep and plan:is_wall(door.left - 1, j))
  local di, dj = is_across and 1 or 0, is_across and 0 or 1
  local is_first = is_across and i == door.left or not is_across and j == door.top
  local is_last = is_across and i == door.right or not is_across and j == door.bottom
  local turn = (is_across and 0 or 1) + (is_first and 0 or 2)
  local beside = plan:tile(door.left - di, door.top - dj)

  if beside == "bars" then
    put(3, "bars")
    put(4, "bars")
  end
  for level, half in ipairs({ "lower", "upper" }) do
    if beside == "bars" then
      put(level, door.is_closed and "gate" or "air", turn)
    elseif level == 2 and (beside == "fence" or beside == "hedge") then
      put(level, door.is_closed and "barrier" or "air")
    elseif door.is_closed then
      put(level, "door_" .. half, turn)
    else
      put(level, (is_first or is_last) and "open_door_" .. half or "air", turn)
    end
  end
end

function doors.set(plan, door, is_closed)
  if (door.is_closed or false) == is_closed then return end
  door.is_closed = is_closed
  for i = door.left, door.right do
    for j = door.top, door.bottom do
      local function put(level, node, param2)
        for y = plan.base + (level - 1) * plan.rise + 1, plan.base + level * plan.rise do
          local position = vector.new(i, y, -j)
          core.load_area(position)
          core.swap_node(position, { name = node == "air" and node or "applejack:" .. node, param2 = param2 })
        end
      end
      if not plan:is_wall(i, j) then doors.hang(plan, door, i, j, put) end
    end
  end
end

return doors
