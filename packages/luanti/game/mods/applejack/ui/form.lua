-- One formspec: what it shows, what has been typed into it, and what it sends back.
--
-- Luanti empties a field whenever a formspec is drawn again, and tells nobody what was in it. So a field is
-- a button until it is clicked. From then until the next press the form `is_typing`, and is not drawn again.
local import = ...
local Sheet, draw_blocks, formspec = import("ui/sheet"), import("ui/blocks"), import("ui/formspec")
local act, text, util, values = import("ui/act"), import("ui/text"), import("util"), import("ui/values")

local DOUBLE_CLICK_SECONDS, HOLD_SECONDS = 0.35, 1
local MOST_TYPED_BYTES = 8000

local Form = {}
Form.__index = Form

--- `owner` has `content()`, `show(formspec)` and `close()`, and for a panel `set_input(input)` and `history`.
--- Content is a panel's `title`, `size` and `blocks`, with its `name` and `input`. Nil shows nothing yet.
function Form.new(host, owner)
  local form = { host = host, owner = owner, history = owner.history, drafts = {}, scroll = 0 }
  return setmetatable(form, Form)
end

--- Shows other blocks in the form's place, until `resume`. They are given the controls that it has now.
function Form:interrupt(blocks_for)
  self.interruption = { blocks_for = blocks_for, scroll = self.scroll }
  self.scroll = 0
end

function Form:resume()
  self.scroll = self.interruption and self.interruption.scroll or self.scroll
  self.interruption = nil
end

function Form:change_input(changes)
  self:set_input(util.merge(self.owner.content().input, changes))
end

function Form:set_input(input)
  if self.owner.set_input then self.owner.set_input(input) end
end

function Form:lay_out(content)
  local function sheet_of(blocks)
    local sheet = Sheet.new(self.host, self)
    sheet.height = draw_blocks(sheet, blocks, 0, 0, formspec.room(content.size))
    return sheet
  end
  local sheet = sheet_of(content.blocks)
  local instead = self.interruption and self.interruption.blocks_for(sheet.controls)
  if instead then return sheet_of(instead) end
  self:resume()
  return sheet
end

--- Notes when each action that has a `version` changed.
function Form:note_versions(sheet)
  local changed_at = {}
  for name, control in pairs(sheet.controls) do
    if control.action and control.action.version then
      changed_at[name] = self.changed_at and (self.changed_at[name] or util.now()) or -math.huge
    end
  end
  if not self.interruption then self.changed_at = changed_at end
end

function Form:draw(focus)
  local content = self.owner.content()
  if not content then return end
  local sheet = self:lay_out(content)
  self:note_versions(sheet)
  local frame = { height = sheet.height, toast = self.host.toast(), can_close = not self.owner.stays }
  local write = formspec.write(sheet.parts, util.merge(content, frame, { focus = focus }))
  self.drawn = sheet
  if write(0) == self.shown then return end
  self.shown = write(0)
  self.owner.show(write(self.scroll))
end

--- Draws it again, unless that would wipe what is being typed.
function Form:refresh()
  if not self.is_typing then self:draw() end
end

--- Makes the fields ones that can be typed in, and puts the cursor in this one, or else in the first.
function Form:start_typing(name)
  self.is_typing = true
  for _, part in ipairs(name and {} or self:lay_out(self.owner.content()).parts) do
    if part.type == "field" then name = name or part.name end
  end
  self.is_typing = name ~= nil
  self:draw(name)
end

--- Sets a choice in the panel's input. Returns whether what was typed will do for that.
function Form:choose(control, typed)
  local field, input = control.field, self.owner.content().input or {}
  local value = values.value_of(field, typed, self.host.decimals())
  if field.kind == "number" or field.kind == "money" then value = values.within_limits(field, value) end
  if value ~= nil then self:set_input(values.with(input, field, value)) end
  return value ~= nil
end

function Form:fill(control, typed)
  if not control.fields then return self:choose(control, typed) end
  self.drafts[control.name] = typed
  return false
end

--- Keeps what was typed. Returns whether that changed the panel's input.
function Form:take_typing(fields)
  local has_chosen = false
  for name, control in pairs(self.drawn.controls) do
    local typed = control.is_typed and fields[name]
    if type(typed) == "string" then
      typed = text.clean(typed:sub(1, MOST_TYPED_BYTES), control.field.kind == "paragraph")
      if typed ~= control.typed then has_chosen = self:fill(control, typed) or has_chosen end
    end
  end
  return has_chosen
end

function Form:offer_options(name)
  self:interrupt(function(controls)
    local control, actions = controls[name], {}
    if not control then return nil end
    for index, option in ipairs(control.field.options or {}) do
      local function run()
        self:resume()
        self:fill(control, option.value)
      end
      actions[index] = { label = option.label, input = option, run = run, isQuiet = option.value ~= control.typed }
    end
    return { { type = "section", title = control.field.label, blocks = { { type = "actions", actions = actions } } } }
  end)
end

function Form:press_field(control)
  if control.field.kind == "checkbox" then
    self:fill(control, control.typed == "" and "on" or "")
  elseif control.field.kind == "select" then
    self:offer_options(control.name)
  else
    self:start_typing(control.name)
  end
end

--- The name of what was pressed. Enter in a form's field presses its first button.
function Form:pressed_in(fields)
  local entered = self.drawn.controls[fields.key_enter_field]
  if entered and entered.is_typed then
    for name, control in pairs(self.drawn.controls) do
      if entered.fields and control.action == entered.fields.main then return name end
    end
    return ""
  end
  for name in pairs(fields) do
    local control = self.drawn.controls[name]
    if name:find("^b%x+$") or (control and control.field and not control.is_typed) then return name end
  end
end

function Form:press(name)
  local content = self.owner.content()
  local sheet = self:lay_out(content)
  self:note_versions(sheet)
  local control = sheet.controls[name]
  if not control or util.now() - (self.changed_at[name] or -math.huge) < HOLD_SECONDS then
    self.host.show_toast(self.host.t("That has just changed. Look again."), "warning")
  elseif control.field then
    self:press_field(control)
  elseif not (content.is_stale or self.is_busy) then
    act(self, name, control)
  end
end

--- A client can send any fields. Only the names that this form has now count, and only text is taken from them.
function Form:receive(fields)
  if not self.drawn then return end
  self.scroll = tonumber(tostring(fields.scroll):match("^%u+:(%d%d?%d?%d?%d?)$")) or self.scroll
  if fields.quit then
    self.is_typing, self.interruption, self.shown = false, nil, nil
    return self.owner.close(true)
  end
  local name = self:pressed_in(fields)
  if not name then return end
  if not (self.drawn.controls[fields.key_enter_field] or {}).is_typed then
    -- The second click may land in another window, so the host keeps the time.
    if util.now() - (self.host.clicked_at or -math.huge) < DOUBLE_CLICK_SECONDS then return end
    self.host.clicked_at = util.now()
  end

  -- A button that was drawn for another count or price is not pressed along with the change.
  local has_chosen = self:take_typing(fields)
  self.is_typing = false
  if name ~= "" and not has_chosen then
    self:press(name)
  elseif (self.drawn.controls[name] or {}).action then
    self.host.show_toast(self.host.t("That has just changed. Look again."), "warning")
  end
  self:refresh()
end

return Form
