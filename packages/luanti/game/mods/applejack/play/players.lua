-- Who is connected. A player's `id` is new each time, so that nothing meant for an earlier visit arrives.
local import = ...
local Hud, theme, windows = import("ui/hud"), import("ui/theme"), import("ui/windows")
local exchange, facts, util = import("town/exchange"), import("town/facts"), import("util")
local appearances = import("town/appearances")

local TOAST_SECONDS, MOST_TOASTS = 5, 3
--- While Applejack is away, a player's commands wait. This many may.
local MOST_WAITING = 10
--- No window or card shows these views.
local OF_THE_SCENE = { ["world.markers"] = true, ["world.npcs"] = true, ["world.pace"] = true, ["world.things"] = true }

local players = {}
local by_name, by_id, count = {}, {}, 0

--- All that the code in ui/ may do for a player.
local function host_for(player)
  local host = { t = facts.translator(player.locale), now_ms = facts.world_time_ms, picture = facts.picture }
  host.appearance = appearances.of
  local waiting = 0

  function host.decimals() return facts.decimals end
  function host.toast() return player.toasts[#player.toasts] end
  function host.open(name, input, label) windows.open_panel(player, name, input, label) end
  function host.read(name, input, done) exchange.read(player.id, name, input, done) end
  function host.query(name, input, done) exchange.query(player.id, name, input, done) end

  function host.show_toast(words, tone)
    local last = host.toast()
    if last and last.text == words then table.remove(player.toasts) end
    if #player.toasts == MOST_TOASTS then table.remove(player.toasts, 1) end
    local colour = theme.MOODS[tone] or theme.TEXT
    local ends_at = util.now() + TOAST_SECONDS
    table.insert(player.toasts, { text = words, colour = colour, is_bad = tone == "warning", ends_at = ends_at })
    player.has_news = true
  end

  function host.run(name, input, done)
    if waiting == MOST_WAITING then return done({ ok = false, message = host.t("Waiting for the server…") }) end
    waiting = waiting + 1
    exchange.run(player.id, name, input, function(answer)
      waiting = waiting - 1
      done(answer)
    end)
  end
  return host
end

function players.add(object)
  count = count + 1
  local name = object:get_player_name()
  local language = (core.get_player_information(name) or {}).lang_code or ""
  local player = { id = tostring(count), name = name, object = object, hud = Hud.new(object) }
  player.locale = (language:match("^%a%a%a?_%a%a$") or language:match("^%a%a%a?") or "*"):gsub("_", "-")
  player.views, player.watches, player.toasts = {}, {}, {}
  player.host = host_for(player)
  by_name[name], by_id[player.id] = player, player
  return player
end

function players.remove(player)
  by_name[player.name], by_id[player.id] = nil, nil
end

function players.named(name)
  return by_name[name]
end

function players.with_id(id)
  return by_id[id]
end

function players.all()
  return pairs(by_id)
end

--- Listens to one type of event, for those who are still here.
function players.on(kind, listener)
  exchange.on(kind, function(event)
    if by_id[event.player] then listener(by_id[event.player], event) end
  end)
end

--- Keeps the last value of a view in `player.views`.
function players.watch(player, name)
  player.watches[name] = player.watches[name] or exchange.watch(player.id, name, nil, function(answer)
    player.views[name] = answer.value or player.views[name]
    player.has_news = player.has_news or not OF_THE_SCENE[name]
  end)
end

function players.unwatch(player, name)
  if player.watches[name] then player.watches[name]() end
  player.watches[name], player.views[name] = nil, nil
end

return players
