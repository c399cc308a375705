-- The blocks that make a character: a preview, a name, and the fields of the view `characters.creation`.
local import = ...
local util = import("util")

--- `input.appearance` has what was chosen. A part that was not is picked at random, once.
return function(t, fields, input, button)
  local asked, choices = { { name = "name", label = t("Character name"), kind = "text" } }, {}
  input.appearance = input.appearance or {}
  local appearance = input.appearance
  for _, field in ipairs(fields) do
    if field.within == "appearance" then
      appearance[field.name] = appearance[field.name] or field.options[math.random(#field.options)].value
      table.insert(choices, util.merge(field, { type = "choice", initial = appearance[field.name] }))
    else
      table.insert(asked, field)
    end
  end
  local form = { type = "form", label = t("Create character"), command = "characters.create", fields = asked }
  -- With `fields`, the town checks for those that it requires, also when none was filled in.
  form.input = { appearance = appearance, fields = {} }
  local preview = { type = "person", look = appearance }
  return { type = "columns", columns = { { preview, util.merge(form, button) }, choices } }
end
