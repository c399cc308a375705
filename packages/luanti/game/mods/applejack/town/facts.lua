-- What is the same for every player: the clock, the currency, pictures and words. Each comes when asked for.
local import = ...
local exchange, link, util = import("town/exchange"), import("town/link"), import("util")

--- The town runs no more of one caller's queries at once.
local MOST_QUERIES = 4
local RETRY_SECONDS = 5

--- `version` changes when something has come that may change what is drawn.
local facts = { version = 0, decimals = 0 }
local clock_offset_ms = 0
local pictures, wanted_pictures, query_count = {}, {}, 0
local catalogues = {}

exchange.on("fresh", function()
  exchange.read(nil, "world.time", nil, function(answer)
    if answer.ok then clock_offset_ms = answer.value.nowMs - util.now() * 1000 end
  end)
end)

exchange.watch(nil, "core.currency", nil, function(answer)
  if answer.ok then facts.decimals = answer.value.decimals end
end)

function facts.world_time_ms()
  return util.now() * 1000 + clock_offset_ms
end

local function fetch_pictures()
  while wanted_pictures[1] and query_count < MOST_QUERIES do
    local url = table.remove(wanted_pictures, 1)
    query_count = query_count + 1
    exchange.query(nil, "luanti.picture", { url = url }, function(answer)
      local png = answer.ok and answer.value.png
      pictures[url], query_count = png and "[png:" .. png or false, query_count - 1
      facts.version = facts.version + 1
      -- Just after a restart, Applejack does not serve pictures yet.
      if not answer.ok then core.after(RETRY_SECONDS, function() pictures[url] = nil end) end
      fetch_pictures()
    end)
  end
end

--- The texture for a picture's URL, or nil until it has come.
function facts.picture(url)
  if url and pictures[url] == nil then
    pictures[url] = false
    table.insert(wanted_pictures, url)
    fetch_pictures()
  end
  return url and pictures[url] or nil
end

local function fetch_words(locale)
  link.get("/api/words", locale, function(reply)
    if not (reply and reply.words) then return core.after(RETRY_SECONDS, fetch_words, locale) end
    catalogues[locale], facts.version = reply.words, facts.version + 1
  end)
end

--- A function that translates one of the game's own sentences, given in English.
function facts.translator(locale)
  if not catalogues[locale] then
    catalogues[locale] = {}
    fetch_words(locale)
  end
  return function(english, values)
    return ((catalogues[locale][english] or english):gsub("{(%w+)}", values or {}))
  end
end

return facts
