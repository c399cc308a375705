-- Takes an action that was pressed in a form. One of the game's own has `run` in place of a command or a panel.
local import = ...
local util, values = import("util"), import("ui/values")

--- Calls `done` with the action's input and its fields' values, or with nil and why there is none.
local function gather(host, input, fields, index, done)
  local control = fields and fields[index]
  if not control then return done(input) end
  local function go_on(value)
    gather(host, values.with(input, control.field, value), fields, index + 1, done)
  end
  if control.field.kind ~= "character" then
    return go_on(values.value_of(control.field, control.typed, host.decimals()))
  end
  if control.typed == "" and not control.field.isRequired then return go_on(nil) end
  host.read("characters.named", { name = control.typed }, function(answer)
    if answer.ok then go_on(answer.value.characterId) else done(nil, answer.message) end
  end)
end

local function follow(form, control, input, output)
  local action, fields = control.action, control.fields
  for _, field in ipairs(fields and not fields.keeps_values and fields or {}) do form.drafts[field.name] = nil end
  if action.done then form.host.show_toast(action.done, "success") end
  if action.after == "close" then form.owner.close() end
  if action.after == "select" then form:change_input(util.merge(input, type(output) == "table" and output or nil)) end
  if action.on_done then action.on_done(output) end
end

local function perform(form, control)
  local action, host = control.action, form.host
  if action.panel and action.panel == form.owner.content().name then return form:set_input(action.input or {}) end
  if action.panel then return host.open(action.panel, action.input, action.label) end

  local function finish(problem)
    form.is_busy = false
    if problem then host.show_toast(problem, "warning") end
    form:refresh()
  end
  form.is_busy = true
  gather(host, action.input or {}, control.fields, 1, function(input, problem)
    if not input then return finish(problem) end
    if action.run then
      form.is_busy = false
      return action.run(input)
    end
    host.run(action.command, input, function(answer)
      if answer.ok then follow(form, control, input, answer.value) end
      finish(answer.message)
    end)
  end)
end

--- The question goes when its action does.
local function ask(form, name, action)
  form:interrupt(function(controls)
    local function answer(is_yes)
      form:resume()
      if is_yes then perform(form, controls[name]) end
    end
    local yes = { label = action.label, input = { name }, run = function() answer(true) end }
    local no = { label = form.host.t("Cancel"), isQuiet = true, run = function() answer(false) end }
    return controls[name] and { { type = "text", text = action.ask }, { type = "actions", actions = { no, yes } } }
  end)
end

return function(form, name, control)
  local action = control.action
  if action.unavailable then return form.host.show_toast(action.unavailable, "warning") end
  if action.ask then return ask(form, name, action) end
  perform(form, control)
end
