-- Where an NPC is now. It follows `npcPoseAt` in @applejack/world.
local import = ...
local facts = import("town/facts")

local strolls = {}

local function heading_between(from, to)
  if not from or (from.x == to.x and from.y == to.y) then return nil end
  return math.deg(math.atan2(to.x - from.x, from.y - to.y))
end

--- Gives x, y, z, heading and is_moving.
function strolls.pose_of(npc)
  local walk, now = npc.walk, facts.world_time_ms()
  if not walk then return npc end
  local steps = walk.steps
  local at = (math.max(now, walk.resumesAtMs) - walk.startMs) % steps[#steps].atMs
  local index = 2
  while index < #steps and steps[index].atMs <= at do index = index + 1 end
  local from, to = steps[index - 1], steps[index]
  local share = (at - from.atMs) / math.max(to.atMs - from.atMs, 1)
  local function between(axis) return (from[axis] or 0) + ((to[axis] or 0) - (from[axis] or 0)) * share end
  local way, is_held = heading_between(from, to), now < walk.resumesAtMs
  return {
    x = between("x"), y = between("y"), z = between("z"),
    heading = not is_held and (way or heading_between(steps[index - 2], from)) or npc.heading,
    is_moving = way ~= nil and not is_held,
  }
end

return strolls
