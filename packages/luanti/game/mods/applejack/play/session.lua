-- Ties a player's visit together, from Luanti's callbacks and the town's events.
local import = ...
local exchange, facts, util = import("town/exchange"), import("town/facts"), import("util")
local chat, entrance, identity_of = import("play/chat"), import("play/entrance"), import("play/identity")
local menu_for, movement, overlay = import("play/menu"), import("play/movement"), import("play/overlay")
local players, reach, windows = import("play/players"), import("play/reach"), import("ui/windows")
local aim = import("play/aim")
import("scene/figures")
import("scene/npcs")
import("scene/signs")
import("scene/sky")
import("scene/things")

local CHARACTER_VIEWS = {
  "core.panels", "core.tools",
  "world.aim", "world.interactions", "world.markers", "world.npcs", "world.pace", "world.things",
}
local HUD_SECONDS, WINDOW_SECONDS = 0.25, 1
local NOTICES = {
  ["chat.line"] = chat.hear,
  ["core.sound"] = import("play/sounds"),
  ["world.streak"] = import("scene/streaks"),
  ["core.toast"] = function(player, toast) player.host.show_toast(toast.text, toast.tone) end,
  ["world.npc-said"] = function(player, said) player.host.show_toast(said.name .. ": " .. said.text) end,
  ["core.panel-opened"] = function(player, panel)
    if player.character then player.host.open(panel.name, panel.input) end
  end,
}

local HAND = "applejack:hand"

local function prepare(object)
  object:get_inventory():set_size("main", 1)
  object:get_inventory():set_stack("main", 1, HAND)
  object:hud_set_hotbar_itemcount(1)
  object:set_armor_groups({ immortal = 1 })
  object:hud_set_flags({
    hotbar = false, healthbar = false, breathbar = false, wielditem = false, minimap = false, basic_debug = false,
  })
  object:set_inventory_formspec("")
end

core.register_on_joinplayer(util.guard(function(object, last_login)
  local player = players.add(object)
  prepare(object)
  movement.hold(player)
  player.menu, player.identity = menu_for(player), identity_of(player.name, last_login == nil)
  entrance.join(player)
end))

core.register_on_leaveplayer(util.guard(function(object)
  local player = players.named(object:get_player_name())
  players.remove(player)
  exchange.leave(player.id)
  movement.hold(player)
end))

-- Luanti's names are not the characters', and who comes and goes is the town's to say.
for _, name in ipairs({ "send_join_message", "send_leave_message", "get_server_status" }) do
  rawset(core, name, function() end)
end

players.on("goodbye", entrance.refuse)
players.on("move", movement.move)

players.on("welcome", function(player)
  player.is_welcome = true
  players.watch(player, "characters.creation")
  players.watch(player, "characters.list")
end)

players.on("character", function(player, event)
  -- After Applejack's restart the same character comes again, and all stays as it is.
  if event.characterId == (player.character or {}).id then return end
  movement.hold(player)
  windows.close(player)
  player.object:set_inventory_formspec("")
  player.character = event.characterId and { id = event.characterId, name = event.name }
  player.menu, player.has_news = menu_for(player), true
  for _, name in ipairs(CHARACTER_VIEWS) do
    players.unwatch(player, name)
    if player.character then players.watch(player, name) end
  end
end)

exchange.on("notice", function(event)
  for _, id in ipairs(NOTICES[event.name] and event.players or {}) do
    if players.with_id(id) then NOTICES[event.name](players.with_id(id), event.payload) end
  end
end)

core.register_on_player_receive_fields(util.guard(function(object, formname, fields)
  local player = players.named(object:get_player_name())
  if formname == "" then
    if player.character then player.menu:receive(fields) end
  elseif player.window and player.window.formname == formname then
    player.window.form:receive(fields)
  end
end))

local function on_click(act)
  return util.guard(function(_, object)
    local player = players.named(object:get_player_name())
    if player and player.character then act(player) end
  end)
end

-- The hand reaches nothing, so a click is never for a node or an object.
-- It is an item, since only dropping one tells of Q.
core.override_item("", { range = 0 })
core.register_craftitem(HAND, {
  range = 0,
  inventory_image = "applejack_clear.png",
  on_use = on_click(function(player)
    if aim.current(player) then aim.press(player) else reach.take_default(player) end
  end),
  on_drop = on_click(aim.take_first),
  on_secondary_use = on_click(reach.show_all),
})

local function redraw(player)
  local now, is_away = util.now(), exchange.is_away()
  if player.toasts[1] and player.toasts[1].ends_at < now then
    table.remove(player.toasts, 1)
    player.has_news = true
  end
  local has_news = player.has_news or player.facts_version ~= facts.version or player.was_away ~= is_away
    or player.drawn_window ~= player.window
  player.has_news, player.facts_version, player.was_away = false, facts.version, is_away
  player.drawn_window = player.window

  local is_hud_due, is_window_due = now >= (player.hud_due or 0), now >= (player.window_due or 0)
  if is_hud_due then player.hud_due = now + HUD_SECONDS end
  if is_window_due then player.window_due = now + WINDOW_SECONDS end
  if has_news or (is_hud_due and player.is_ticking) then overlay.draw(player) end
  if is_hud_due then overlay.draw_labels(player) end
  for _, form in ipairs({ player.menu, player.window and player.window.form }) do
    if has_news or not form.shown or (is_window_due and form.drawn.is_ticking) then form:refresh() end
  end
end

local step = util.guard(function(player)
  local can_choose = player.views["characters.list"] and player.views["characters.creation"]
  if can_choose and not player.character and not (player.window or {}).is_character_list then
    entrance.choose_character(player)
  end
  movement.step(player)
  redraw(player)
end)

util.every(0, function()
  for _, player in players.all() do step(player) end
end)
