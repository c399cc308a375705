-- A character's colours, which are those that browsers show.
local CLOTHES = {
  "#d9534a", "#e58a35", "#e3bf3a", "#4fae62", "#2fa9a0", "#3f8fdb",
  "#5b62d6", "#9a5bd0", "#d95fa3", "#36507a", "#8a3b52", "#eae4d4",
}
local SKINS = { "#f6d3b3", "#e6b48a", "#c68b5e", "#96613f", "#66412c" }
local HAIRS = { "#2b2320", "#5a3a24", "#9b5a2b", "#d9b25c", "#a8a8ad", "#a23b26" }
local TROUSERS = { "#36405a", "#4a4038", "#39404a", "#55606e" }

local looks = {}

--- The low 32 bits of a product.
local function multiply(a, b)
  return bit.tobit(bit.lshift(bit.tobit(a * bit.rshift(b, 16)), 16) + bit.tobit(a * bit.band(b, 0xffff)))
end

local function pick(colours, id, salt)
  local hash = 7
  for index = 1, #id do hash = bit.tobit(multiply(hash, 31) + id:byte(index)) end
  local mixed = bit.tobit(multiply(hash, 374761393) + multiply(salt, 668265263))
  mixed = multiply(bit.bxor(mixed, bit.rshift(mixed, 13)), 1274126177)
  return colours[math.floor(bit.bxor(mixed, bit.rshift(mixed, 16)) / 2 ^ 32 % 1 * #colours) + 1]
end

--- Anything but `#rrggbb` could add to a texture's modifiers, or to a formspec.
function looks.colour(given, otherwise)
  return type(given) == "string" and given:match("^#%x%x%x%x%x%x$") or otherwise
end

function looks.cloth(colour)
  return "applejack_cloth.png^[multiply:" .. colour
end

function looks.portrait(id)
  local fringe = "^(applejack_fringe.png^[multiply:" .. pick(HAIRS, id, 2) .. ")"
  return looks.cloth(pick(SKINS, id, 1)) .. "^applejack_face.png" .. fringe
end

--- For the model `applejack_person.b3d`.
function looks.textures(id)
  return {
    looks.cloth(pick(SKINS, id, 1)),
    looks.portrait(id),
    looks.cloth(pick(HAIRS, id, 2)),
    looks.cloth(pick(CLOTHES, id, 0)),
    looks.cloth(pick(TROUSERS, id, 3)),
    looks.cloth("#2b2320"),
  }
end

return looks
