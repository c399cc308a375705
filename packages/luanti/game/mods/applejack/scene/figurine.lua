-- Draws a `Look`, for characters and NPCs alike.
local import = ...
local facts, looks, util = import("town/facts"), import("scene/looks"), import("util")

--- In the order of the clips of the model `applejack_person.b3d`.
local CLIPS = {
  walking = 0, driving = 1, cuffed = 2, ["hands-up"] = 3, striking = 4, waving = 5, dancing = 6, sitting = 7, lying = 8,
}
local FRAMES_A_CLIP, LAST_FRAME = 20, 16
local MOVES_BY_ITSELF = { waving = true, dancing = true }
local HANDS_FULL = { lying = true, cuffed = true, ["hands-up"] = true }
local HEIGHTS = { lying = 0.5, sitting = 1.15 }

local figurine = {}

--- The texture of what is in the hand, once it has come.
function figurine.held(look)
  return not HANDS_FULL[look.pose] and facts.picture(look.held) or nil
end

--- How tall one who looks so is, in metres.
function figurine.height(look)
  return HEIGHTS[look.pose] or 1.75
end

--- Makes `holder.object` a person who looks so. Call it at each step: it sends only what has changed.
--- `gait` is "still", "walking" or "driving". The caller sets the object's `visual_size`.
function figurine.draw(holder, look, gait)
  local object, drawn = holder.object, holder.drawn_look or {}
  if drawn.object ~= object then drawn = { object = object } end
  holder.drawn_look = drawn

  if drawn.look ~= look or drawn.facts_version ~= facts.version then
    local textures = looks.textures(look, figurine.held(look))
    local digest = util.digest(textures)
    if digest ~= drawn.digest then
      object:set_properties({ visual = "mesh", mesh = "applejack_person.b3d", textures = textures })
    end
    drawn.look, drawn.facts_version, drawn.digest = look, facts.version, digest
  end

  local clip = gait == "driving" and gait or CLIPS[look.pose] and look.pose or "walking"
  local first = CLIPS[clip] * FRAMES_A_CLIP
  local last = first + ((gait == "walking" or MOVES_BY_ITSELF[clip]) and LAST_FRAME or 0)
  if last == drawn.last_frame then return end
  drawn.last_frame = last
  object:set_animation({ x = first, y = last }, MOVES_BY_ITSELF[clip] and 18 or 24, 0)
end

return figurine
