local util = {}

function util.now()
  return core.get_us_time() / 1e6
end

function util.clamp(value, least, most)
  return math.max(least, math.min(most, value))
end

function util.round(value)
  return math.floor(value + 0.5)
end

--- A new table with the fields of each, of which the later win.
function util.merge(...)
  local merged = {}
  for index = 1, select("#", ...) do
    for key, value in pairs(select(index, ...) or {}) do merged[key] = value end
  end
  return merged
end

local function describe(value)
  if type(value) == "function" then return "" end
  if type(value) == "number" then return ("%.17g"):format(value) end
  if type(value) ~= "table" then return ("%q"):format(tostring(value)) end
  local fields = {}
  for key, field in pairs(value) do fields[#fields + 1] = describe(key) .. describe(field) end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end

--- Letters and digits that are the same for equal data.
function util.digest(...)
  return core.sha1(describe({ ... })):sub(1, 16)
end

--- An error that reaches Luanti ends the server for everyone. This logs it instead.
function util.guard(work)
  return function(...)
    local arguments, count = { ... }, select("#", ...)
    local is_ok, result = xpcall(function() return work(unpack(arguments, 1, count)) end, debug.traceback)
    if is_ok then return result end
    core.log("error", (tostring(result):gsub("%c+", " ")))
  end
end

--- Calls `work` for ever, at most this often.
function util.every(seconds, work)
  local due = 0
  core.register_globalstep(util.guard(function()
    if util.now() < due then return end
    due = util.now() + seconds
    work()
  end))
end

return util
