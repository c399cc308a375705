-- What the view `world.aim` offers: a command for the left button, and ways to start or stop aiming.
local import = ...
local facts, util = import("town/facts"), import("util")

local aim = {}

local function view_of(player)
  return player.views["world.aim"] or {}
end

local function run(player, command, input)
  player.host.run(command, input, function(answer)
    if not answer.ok then player.host.show_toast(answer.message, "warning") end
  end)
end

--- What the left button does in place of acting on what is in reach, or nil.
function aim.current(player)
  return view_of(player).aim
end

function aim.actions(player)
  return view_of(player).actions or {}
end

--- Runs the aim's command the way that the player looks. A press that comes too soon is passed over.
function aim.press(player)
  local current = aim.current(player)
  if util.now() < (player.aim_due or 0) then return end
  player.aim_due = util.now() + current.everyMs / 1000
  local heading = util.round(-math.deg(player.object:get_look_horizontal())) % 360
  run(player, current.command, util.merge(current.input, { heading = heading }))
end

function aim.take_first(player)
  local first = aim.actions(player)[1]
  if first then run(player, first.command, first.input) end
end

--- The lines for the HUD.
function aim.blocks(player)
  local t, current, first, blocks = player.host.t, aim.current(player), aim.actions(player)[1], {}
  if current then
    table.insert(blocks, { type = "text", style = "alarm", text = t("Click: {action}", { action = current.label }) })
    if current.caption then table.insert(blocks, { type = "text", text = current.caption }) end
  end
  if first then table.insert(blocks, { type = "text", style = "hint", text = "Q: " .. first.label }) end
  return blocks
end

--- The HUD's parts around the middle of the screen: a sight.
function aim.sight(player)
  if not aim.current(player) then return {} end
  local parts = {}
  for _, bar in ipairs({ { -22, -1, 10, 3 }, { 13, -1, 10, 3 }, { -1, -22, 3, 10 }, { -1, 13, 3, 10 } }) do
    table.insert(parts, { x = bar[1], y = bar[2], width = bar[3], height = bar[4], colour = "#ff5d4d" })
  end
  return parts
end

function aim.picture(player)
  local current = aim.current(player)
  return current and facts.picture(current.icon)
end

return aim
