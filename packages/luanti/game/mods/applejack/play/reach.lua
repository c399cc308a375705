-- What a player can do here and now: answer a prompt, or act on what is in reach.
local import = ...
local aim, util, windows = import("play/aim"), import("util"), import("ui/windows")

local DOUBLE_CLICK_SECONDS = 0.35

local reach = {}

function reach.targets(player)
  local view = player.views["world.interactions"]
  return view and view.targets or {}
end

--- The panels that are always shown in an area, or with no area, as cards.
function reach.panels(player, area)
  local view, found = player.views["core.panels"], {}
  for _, panel in ipairs(view and view.panels or {}) do
    if panel.display == "always" and panel.area == area then table.insert(found, panel) end
  end
  return found
end

--- The first that can be done and asks no question, and its target. There is none while the player aims.
function reach.default(player)
  if aim.current(player) then return nil end
  for _, target in ipairs(reach.targets(player)) do
    for _, offer in ipairs(target.actions) do
      if not offer.unavailable and not offer.ask then return offer, target end
    end
  end
end

--- A client's window is here the panel of that name.
local function action_of(offer, is_default)
  local action = { label = offer.label, input = offer.input, unavailable = offer.unavailable, ask = offer.ask }
  action[offer.type == "command" and "command" or "panel"] = offer.name
  action.after, action.isQuiet = "close", not is_default
  return action
end

function reach.take_default(player)
  local offer, target = reach.default(player)
  local host = player.host
  if not offer or player.is_acting or util.now() - (host.clicked_at or 0) < DOUBLE_CLICK_SECONDS then return end
  host.clicked_at = util.now()
  if offer.type ~= "command" then return host.open(offer.name, offer.input, target.label) end
  player.is_acting = true
  host.run(offer.name, offer.input, function(answer)
    player.is_acting = false
    if not answer.ok then host.show_toast(answer.message, "warning") end
  end)
end

function reach.show_all(player)
  local t = player.host.t
  local function content()
    local blocks, default = {}, reach.default(player)
    for _, panel in ipairs(reach.panels(player, "prompts")) do
      table.insert(blocks, { type = "section", blocks = panel.blocks })
    end
    for _, target in ipairs(reach.targets(player)) do
      local actions = {}
      for index, offer in ipairs(target.actions) do actions[index] = action_of(offer, offer == default) end
      local buttons = { type = "actions", actions = actions }
      table.insert(blocks, { type = "section", title = target.label, blocks = { buttons } })
    end
    local stances = {}
    for index, action in ipairs(aim.actions(player)) do
      stances[index] = util.merge(action, { after = "close", isQuiet = true })
    end
    if stances[1] then table.insert(blocks, { type = "actions", actions = stances }) end
    blocks[1] = blocks[1] or { type = "text", style = "hint", text = t("Nothing.") }
    return { title = t("In reach"), size = "narrow", blocks = blocks }
  end
  windows.show(player, { content = content })
end

return reach
