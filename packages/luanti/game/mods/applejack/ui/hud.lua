-- Shows parts on a player's HUD, and sends only what differs from the time before.
local WHITE = "applejack_white.png"

local Hud = {}
Hud.__index = Hud

function Hud.new(object)
  return setmetatable({ object = object, groups = {} }, Hud)
end

local function number_of(colour)
  return tonumber(colour:sub(2, 7), 16)
end

local function element_of(part, anchor, depth)
  if part.type == "label" then
    return "waypoint", { name = part.text, world_pos = part.at, number = number_of(part.colour), precision = 0 }
  end
  if part.type == "pin" then
    local texture = "applejack_pin.png^[multiply:" .. part.colour
    return "image_waypoint",
      { text = texture, world_pos = part.at, scale = { x = 2, y = 2 }, offset = { x = 0, y = 18 } }
  end
  local element = { position = { x = anchor.x, y = anchor.y }, alignment = { x = 1, y = 1 }, z_index = depth }
  element.offset = { x = math.floor(anchor.left + part.x), y = math.floor(anchor.top + part.y) }
  if part.type == "text" then
    element.text, element.number, element.style = part.text, number_of(part.colour), part.is_bold and 1 or 0
    return "text", element
  end
  local texture = part.texture and part.texture .. "^[resize:32x32"
  element.text = texture or WHITE .. "^[multiply:" .. part.colour .. "^[opacity:" .. (part.opacity or 255)
  element.scale = { x = part.width / (texture and 32 or 1), y = part.height / (texture and 32 or 1) }
  return "image", element
end

local function is_same(a, b)
  return a == b or (type(a) == "table" and a.x == b.x and a.y == b.y and a.z == b.z)
end

function Hud:update(old, kind, element)
  if old and old.kind == kind then
    for stat, value in pairs(element) do
      if not is_same(value, old.element[stat]) then self.object:hud_change(old.id, stat, value) end
    end
    return { id = old.id, kind = kind, element = element }
  end
  if old then self.object:hud_remove(old.id) end
  -- Luanti 5.9 renamed this field.
  local definition = { [core.features.hud_def_type_field and "type" or "hud_elem_type"] = kind }
  for stat, value in pairs(element) do definition[stat] = value end
  return { id = self.object:hud_add(definition), kind = kind, element = element }
end

--- Replaces a group. Its parts are placed from `left` and `top` pixels off the share `x`, `y` of the screen.
function Hud:show(name, parts, anchor)
  local old, new = self.groups[name] or {}, {}
  for index, part in ipairs(parts) do new[index] = self:update(old[index], element_of(part, anchor, index)) end
  for index = #parts + 1, #old do self.object:hud_remove(old[index].id) end
  self.groups[name] = new
end

return Hud
