-- The textures of people.
local CLEAR = "applejack_clear.png"

local looks = {}

--- Anything but `#rrggbb` could add to a texture's modifiers, or to a formspec.
function looks.colour(given, otherwise)
  return type(given) == "string" and given:match("^#%x%x%x%x%x%x$") or otherwise
end

local function tinted(name, colour)
  return looks.colour(colour) and "applejack_" .. name .. ".png^[multiply:" .. colour or CLEAR
end

function looks.cloth(colour)
  return tinted("cloth", colour)
end

local function face(look)
  local fringe = look.hairStyle == "bald" and "" or "^(" .. tinted("fringe", look.hair) .. ")"
  return looks.cloth(look.skin) .. "^applejack_face.png" .. fringe
end

--- A head and shoulders.
function looks.portrait(look)
  local style = ({ short = "short", long = "long", bun = "bun" })[look.hairStyle]
  local hair = style and "^(" .. tinted("portrait_" .. style, look.hair) .. ")" or ""
  return tinted("portrait_top", look.top) .. "^(" .. tinted("portrait_skin", look.skin) .. ")"
    .. "^applejack_portrait_face.png" .. hair
end

--- For the model `applejack_person.b3d`. `held` is a texture, or nil.
function looks.textures(look, held)
  local cloth, style = looks.cloth, look.hairStyle
  return {
    cloth(look.skin), face(look), cloth(style ~= "bald" and look.hair), cloth(look.top), cloth(look.bottom),
    cloth("#2b2320"), cloth(style == "long" and look.hair), cloth(style == "bun" and look.hair),
    cloth(look.hat), cloth(look.vest), cloth(look.mask), cloth(look.pose == "cuffed" and "#d5dbe3"),
    held or CLEAR,
  }
end

return looks
