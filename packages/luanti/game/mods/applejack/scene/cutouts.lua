-- Flat pictures that stand in the town for one player. A particle is all that Luanti can send to one alone.
local import = ...
local util = import("util")

--- A particle cannot be moved or removed, so each is short-lived, and the next comes before it goes.
local LIFE_SECONDS, RENEW_SECONDS = 0.7, 0.35

local cutouts = {}
local sent = setmetatable({}, { __mode = "k" })

--- Call it at least five times a second, for as long as it should show. `foot` is where it stands.
function cutouts.show(player, key, foot, tall, texture)
  local now = util.now()
  if not sent[player] or now >= sent[player].until_at then
    sent[player] = { until_at = now + RENEW_SECONDS, keys = {} }
  end
  if sent[player].keys[key] then return end
  sent[player].keys[key] = true
  core.add_particle({
    playername = player.name,
    pos = vector.offset(foot, 0, tall / 2, 0),
    size = tall * 10,
    texture = texture,
    vertical = true,
    glow = 14,
    expirationtime = LIFE_SECONDS,
  })
end

return cutouts
