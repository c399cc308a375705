-- NPCs. One that everyone sees is an object, and one that is there for one player is a cutout.
local import = ...
local cutouts, figurine, looks = import("scene/cutouts"), import("scene/figurine"), import("scene/looks")
local objects, strolls = import("scene/objects"), import("scene/strolls")
local players, util = import("play/players"), import("util")

local GLIDE_NODES = 4

local shown = {}

local function draw(holder, npc, plan)
  local pose = strolls.pose_of(npc)
  local position = plan:position_of(pose)
  if objects.keep(holder, position) then
    holder.object:set_properties({ visual_size = vector.new(plan.rise, plan.rise, plan.rise) })
    holder.heading = nil
  end
  if not holder.object then return end
  figurine.draw(holder, npc.look, pose.is_moving and "walking" or "still")
  if holder.heading ~= pose.heading then holder.object:set_yaw(-math.rad(pose.heading)) end
  holder.heading = pose.heading
  local gap = vector.distance(holder.object:get_pos(), position)
  if gap > GLIDE_NODES * plan.scale then
    holder.object:set_pos(position)
  elseif gap > 0.01 then
    holder.object:move_to(position, true)
  end
end

util.every(0.1, function()
  local seen = {}
  for _, player in players.all() do
    local plan = player.plan
    for _, npc in ipairs(plan and (player.views["world.npcs"] or {}).npcs or {}) do
      local key = plan.base .. " " .. npc.kind .. " " .. npc.id
      if npc.isPrivate then
        cutouts.show(player, key, plan:position_of(strolls.pose_of(npc)), 1.75 * plan.rise, looks.cutout(npc.look))
      elseif not seen[key] then
        shown[key], seen[key] = shown[key] or {}, true
        draw(shown[key], npc, plan)
      end
    end
  end
  for key, holder in pairs(shown) do
    if not seen[key] then
      objects.remove(holder)
      shown[key] = nil
    end
  end
end)
