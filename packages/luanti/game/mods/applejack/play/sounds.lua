-- Plays the town's sounds. Each is fetched when first needed, and handed to Luanti as a file.
local import = ...
local exchange, util = import("town/exchange"), import("util")

--- A sound that takes longer than this to reach a player is not played late.
local LATE_SECONDS = 1
local FOLDER = core.get_worldpath() .. "/sounds"

--- By URL. `name` is set once Luanti has the file, and `waiting` has the last request of each player until then.
local sounds = {}

core.rmdir(FOLDER, true)
core.mkdir(FOLDER)

local function play(sound, player_name, volume)
  core.sound_play(sound.name, { to_player = player_name, gain = volume }, true)
end

local function fetch(url, sound)
  exchange.query(nil, "luanti.sound", { url = url }, function(answer)
    if not answer.ok then sounds[url] = nil end
    local bytes = answer.ok and answer.value.ogg and core.decode_base64(answer.value.ogg)
    if not bytes then return end
    local name = "applejack_" .. util.digest(url)
    local path = ("%s/%s.ogg"):format(FOLDER, name)
    core.safe_file_write(path, bytes)
    sound.name = core.dynamic_add_media({ filepath = path }, util.guard(function(player_name)
      local request = sound.waiting[player_name]
      sound.waiting[player_name] = nil
      if request and util.now() - request.at < LATE_SECONDS then play(sound, player_name, request.volume) end
    end)) and name or nil
  end)
end

--- Handles the notice `core.sound`.
return function(player, notice)
  local sound = sounds[notice.url]
  if not sound then
    sound = { waiting = {} }
    sounds[notice.url] = sound
    fetch(notice.url, sound)
  end
  if sound.name then return play(sound, player.name, notice.volume) end
  sound.waiting[player.name] = { at = util.now(), volume = notice.volume }
end
