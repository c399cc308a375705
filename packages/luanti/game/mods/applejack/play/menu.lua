-- What Luanti's inventory key opens: the tools, and the buttons of the panels on the HUD.
local import = ...
local Form, reach = import("ui/form"), import("play/reach")

local PRESSED = { actions = true, command = true, choice = true, tabs = true }

local function has_controls(value)
  for key, field in pairs(value) do
    local is_filled = type(field) ~= "table" or next(field) ~= nil
    if (PRESSED[key] and is_filled) or (type(field) == "table" and has_controls(field)) then return true end
  end
  return false
end

local function blocks_of(player)
  local t, cells, actions = player.host.t, {}, {}
  for index, tool in ipairs((player.views["core.tools"] or {}).tools or {}) do
    cells[index] = { slot = index - 1, label = tool.label, icon = tool.icon }
    cells[index].badge = tool.count > 0 and tool.count or nil
    cells[index].action = { label = tool.label, panel = tool.panel }
  end
  local blocks = { { type = "grid", slots = #cells, cells = cells }, { type = "actions", actions = actions } }
  for _, panel in ipairs((player.views["core.panels"] or {}).panels or {}) do
    if panel.display == "on-demand" then
      table.insert(actions, { label = panel.title, panel = panel.name, isQuiet = true })
    elseif panel.area ~= "prompts" and has_controls(panel.blocks) then
      table.insert(blocks, { type = "section", title = not panel.area and panel.title or nil, blocks = panel.blocks })
    end
  end
  table.insert(actions, { label = t("In reach"), isQuiet = true, run = function() reach.show_all(player) end })
  table.insert(actions, { label = t("Characters"), command = "characters.leave", isQuiet = true })
  return blocks
end

return function(player)
  return Form.new(player.host, {
    content = function()
      return player.character and { title = player.character.name, blocks = blocks_of(player) }
    end,
    show = function(formspec) player.object:set_inventory_formspec(formspec) end,
    close = function(is_gone)
      if not is_gone then core.close_formspec(player.name, "") end
    end,
  })
end
