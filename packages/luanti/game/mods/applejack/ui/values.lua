-- Between what a field shows and what is sent for it.
local import = ...
local util = import("util")

local values = {}

--- What a field shows before anything is typed. `decimals` are the currency's.
function values.text_of(field, decimals)
  local initial = field.initial
  if field.kind == "checkbox" then return initial and "on" or "" end
  if type(initial) == "number" and field.kind == "money" then
    return ("%." .. decimals .. "f"):format(initial / 10 ^ decimals)
  end
  if type(initial) == "number" then return ("%.15g"):format(initial) end
  local first = field.options and field.options[1]
  return tostring(initial or first and first.value or "")
end

local function number_of(typed, decimals)
  local whole, fraction = typed:match("^([+-]?%d*)[.,]?(%d*)$")
  if not whole or #typed > 18 or not typed:find("%d") then return nil end
  if not decimals then return tonumber(whole .. "." .. fraction) end
  -- In many languages 1.000 is a thousand, so more places than the currency has are no amount.
  if #fraction > decimals or (#fraction > 2 and typed:find(",")) then return nil end
  return tonumber(whole .. fraction .. ("0"):rep(decimals - #fraction))
end

--- What is no number goes as it was typed, for the town to refuse in the player's language.
function values.value_of(field, typed, decimals)
  if field.kind == "checkbox" then return typed ~= "" end
  if field.kind ~= "number" and field.kind ~= "money" then return typed end
  typed = typed:match("^%s*(.*%S)") or ""
  if typed == "" then return nil end
  return number_of(typed, field.kind == "money" and decimals or nil) or typed
end

--- A number that a choice can have, or nil.
function values.within_limits(field, value)
  if type(value) ~= "number" then return nil end
  if field.min and field.min % 1 == 0 then value = math.floor(value) end
  return util.clamp(value, field.min or -math.huge, field.max or math.huge)
end

--- `input` with a field's value in its place.
function values.with(input, field, value)
  if not field.within then return util.merge(input, { [field.name] = value }) end
  local inner = type(input[field.within]) == "table" and input[field.within] or nil
  return util.merge(input, { [field.within] = util.merge(inner, { [field.name] = value }) })
end

return values
