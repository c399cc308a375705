-- Buttons and fields, as items for Sheet.flow. Each is named after all that it stands for, so a press on
-- one that has changed since it was drawn finds nothing.
local import = ...
local text, theme, util = import("ui/text"), import("ui/theme"), import("util")
local looks, values = import("scene/looks"), import("ui/values")

local HEIGHT, PADDING, SWATCH = theme.CONTROL_HEIGHT, 12, 28
local FIELD_WIDTHS = { number = 90, money = 120, checkbox = HEIGHT, paragraph = math.huge }

local controls = {}

--- Words to set in a line of controls.
function controls.words(sheet, words, room, style)
  local width = math.min(text.width(text.clean(words), style), room)
  local height = #text.wrap(words, width, style) * theme.LINE_HEIGHT * (style and style.size or 1) + 12
  return { width = width, height = height, draw = function(x, y) sheet:text(x, y + 6, width, words, style) end }
end

--- Makes an action one that can be pressed, and returns its name. `fields` go into its input.
function controls.offer(sheet, action, fields)
  local name = "b" .. util.digest(action, fields and fields.id)
  sheet.controls[name] = { action = action, fields = fields }
  return name
end

function controls.button(sheet, action, room, fields)
  local label = text.fit(action.symbol or action.label, room - PADDING * 2)
  local width = math.min(math.max(text.width(label) + PADDING * 2, HEIGHT), room)
  local part = { type = "button", name = controls.offer(sheet, action, fields), label = label }
  part.look = action.unavailable and "off" or action.isQuiet and "quiet" or "main"
  local tips = label == action.label and { action.unavailable } or { action.label, action.unavailable }
  part.tip = tips[1] and table.concat(tips, "\n")
  local function draw(x, y)
    sheet:add(util.merge(part, { x = x, y = y, width = width, height = HEIGHT }))
  end
  return { width = width, height = HEIGHT, draw = draw }
end

--- Adds a button for each action to `items`.
function controls.buttons(sheet, actions, room, items, fields)
  for _, action in ipairs(sheet.form and actions or {}) do
    table.insert(items, controls.button(sheet, action, room, fields))
  end
  return items
end

local function label_of(field, value)
  for _, option in ipairs(field.options or {}) do
    if option.value == value then return option.label end
  end
end

local function has_swatches(field)
  for _, option in ipairs(field.options or {}) do
    if not looks.colour(option.colour) then return false end
  end
  return field.kind == "select" and field.options ~= nil and field.options[1] ~= nil
end

local function ink_on(colour)
  local function channel(at) return tonumber(colour:sub(at, at + 1), 16) end
  return channel(2) * 0.3 + channel(4) * 0.6 + channel(6) * 0.1 > 140 and theme.NIGHT or theme.TEXT
end

--- A button for each colour of a field, in as many lines as they need.
local function swatches(sheet, control, room)
  local options, step = control.field.options, SWATCH + 4
  local columns = util.clamp(math.floor((room + 4) / step), 1, #options)
  local function draw(x, y)
    for index, option in ipairs(options) do
      local function run() sheet.form:fill(control, option.value) end
      sheet:add({
        type = "button",
        name = controls.offer(sheet, { label = option.label, input = { control.name, option.value }, run = run }),
        label = option.value == control.typed and "●" or "",
        colours = { option.colour, ink_on(option.colour) },
        x = x + (index - 1) % columns * step,
        y = y + math.floor((index - 1) / columns) * step,
        width = SWATCH,
        height = SWATCH,
      })
    end
  end
  return { width = columns * step - 4, height = math.ceil(#options / columns) * step - 4, draw = draw }
end

--- `fields` is the form's list, which this joins. With none, it is a choice. `scope` tells rows apart.
function controls.field(sheet, field, room, scope, fields)
  local form, name = sheet.form, "f" .. util.digest(scope, fields and fields.id, field.within, field.name)
  local typed = form.drafts[name]
  if field.kind == "select" and not label_of(field, typed) then typed = nil end
  typed = typed or values.text_of(field, sheet.host.decimals())
  local control = { name = name, field = field, typed = typed, fields = fields }
  sheet.controls[name] = control
  if fields then table.insert(fields, control) end
  if has_swatches(field) then return swatches(sheet, control, room) end

  local part = { name = name, height = field.kind == "paragraph" and HEIGHT * 2.5 or HEIGHT }
  part.width = math.min(FIELD_WIDTHS[field.kind] or 220, room)
  if field.kind == "checkbox" then
    part.type, part.look, part.label = "button", typed == "" and "field" or "main", typed == "" and "" or "√"
  elseif field.kind == "select" then
    part.type, part.look = "button", "quiet"
    part.label = text.fit(label_of(field, typed) or "", part.width - PADDING * 2 - 24) .. "  ▼"
  elseif form.is_typing then
    part.type, part.text, control.is_typed = field.kind == "paragraph" and "paragraph" or "field", typed, true
  else
    part.type, part.look, part.label = "button", "field", ""
  end
  part.tip = not fields and field.label or nil

  local function draw(x, y)
    sheet:add(util.merge(part, { x = x, y = y }))
    if part.look == "field" then sheet:text(x + 4, y + 6, part.width, text.fit(typed, part.width - 8)) end
  end
  return { width = part.width, height = part.height, draw = draw }
end

--- A field under its label.
function controls.labelled(sheet, field, room, scope, fields)
  local item = controls.field(sheet, field, room, scope, fields)
  local width = math.min(math.max(item.width, text.width(field.label)), room)
  local above = #text.wrap(field.label, width) * theme.LINE_HEIGHT + 2
  local function draw(x, y)
    sheet:text(x, y, width, field.label, { colour = theme.MUTED })
    item.draw(x, y + above)
  end
  return { width = width, height = above + item.height, draw = draw }
end

--- An action that changes some keys of the panel's input.
function controls.setter(sheet, label, changes)
  local function run() sheet.form:change_input(changes) end
  return { label = label, input = changes, run = run, isQuiet = true }
end

return controls
