-- Chat is the town's. That includes every line with a slash, so Luanti's own commands do not run.
local import = ...
local players, text, theme, util = import("play/players"), import("ui/text"), import("ui/theme"), import("util")

local STORY = "#d3b8f5"
local COLOURS = {
  system = "#fff3c0", whisper = "#d5dbe4", ooc = "#d5dbe4", me = STORY, ["do"] = STORY, roll = STORY,
  advert = theme.ACCENT, radio = theme.MOODS.info, pm = theme.MOODS.info,
}

local chat = {}

function chat.show(player, line, colour)
  core.chat_send_player(player.name, core.colorize(colour, text.clean(line)))
end

function chat.hear(player, line)
  chat.show(player, line.display, line.colour or COLOURS[line.channel] or "#ffffff")
end

local send = util.guard(function(name, line)
  local player = players.named(name)
  if not (player and player.is_welcome and line:find("%S")) then return end
  player.host.run("chat.send", { line = line }, function(answer)
    if not answer.ok then chat.show(player, answer.message, theme.MOODS.bad) end
  end)
end)

core.register_on_chat_message(function(name, line)
  send(name, line)
  return true
end)
local handlers = core.registered_on_chat_messages
table.insert(handlers, 1, table.remove(handlers))

return chat
