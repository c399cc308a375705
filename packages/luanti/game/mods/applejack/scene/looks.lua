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

--- A whole person from the front, on a square of 32 pixels.
function looks.cutout(look)
  local parts = { "[combine:32x32" }
  local function add(x, y, width, height, colour)
    if not looks.colour(colour) then return end
    local patch = [[%d,%d=applejack_white.png\^[resize\:%dx%d\^[multiply\:%s]]
    table.insert(parts, patch:format(x, y, width, height, colour))
  end
  local hair = look.hairStyle ~= "bald" and look.hair
  add(11, 0, 10, look.hairStyle == "long" and 10 or 4, hair)
  add(12, hair and 2 or 0, 8, hair and 6 or 8, look.skin)
  add(12, 6, 8, 2, look.mask)
  add(11, 0, 10, 2, look.hat)
  add(8, 8, 16, 9, look.top)
  add(11, 8, 10, 12, look.vest or look.top)
  for _, side in ipairs({ 0, 1 }) do
    add(14 + side * 3, 4, 1, 1, "#2b2320")
    add(8 + side * 13, 17, 3, 3, look.skin)
    add(11 + side * 6, 20, 4, 10, look.bottom)
    add(11 + side * 6, 30, 4, 2, "#2b2320")
  end
  add(11, 20, 10, 3, look.bottom)
  return table.concat(parts, ":")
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
