-- The rows of a window's `history` block, read a page at a time.
local import = ...
local util = import("util")

local History = {}
History.__index = History

--- `opening()` gives the panel's name and input.
function History.new(host, opening, on_change)
  return setmetatable({ host = host, opening = opening, on_change = on_change }, History)
end

function History:load(earlier)
  local request = util.merge(self.opening(), { before = earlier and earlier.next })
  self.latest = request
  self.host.query("core.panel-history", request, function(answer)
    if self.latest ~= request then return end
    self.shown = { problem = answer.message }
    if answer.ok then
      self.shown = { rows = util.merge(earlier and earlier.rows), next = answer.value.next }
      for _, row in ipairs(answer.value.rows) do table.insert(self.shown.rows, row) end
    end
    self.on_change()
  end)
end

function History:load_more()
  self:load(self.shown)
end

--- What has come so far: `rows` and `next`, or a `problem`.
function History:page(version)
  local key = util.digest(self.opening(), version)
  if key ~= self.key then
    self.key = key
    self:load()
  end
  return self.shown or {}
end

return History
