-- What blocks are laid out on: a list of parts, placed in pixels, which a formspec or the HUD then shows.
local import = ...
local text, theme = import("ui/text"), import("ui/theme")

local Sheet = {}
Sheet.__index = Sheet

--- `host` has `t`, `now_ms`, `picture` and `appearance`. A sheet with no `form` has nothing to press.
function Sheet.new(host, form)
  return setmetatable({ host = host, form = form, parts = {}, controls = {} }, Sheet)
end

function Sheet:add(part)
  table.insert(self.parts, part)
  return part
end

--- Set its `height` later, if that depends on what is drawn over it.
function Sheet:box(x, y, width, height, colour)
  return self:add({ type = "box", x = x, y = y, width = width, height = height, colour = colour })
end

function Sheet:image(x, y, side, texture)
  self:add({ type = "image", x = x, y = y, width = side, height = side, texture = texture })
end

--- Wraps the words, and returns their height. A style has `colour`, `is_bold`, `size` and `align`, from 0 to 1.
function Sheet:text(x, y, width, words, style)
  style = style or {}
  if not self.form then style = { colour = style.colour, is_bold = style.is_bold, align = style.align } end
  local lines, height = text.wrap(words, width, style), theme.LINE_HEIGHT * (style.size or 1)
  for index, line in ipairs(lines) do
    self:add({
      type = "text",
      x = x + (width - text.width(line, style)) * (style.align or 0),
      y = y + (index - 1) * height,
      height = height,
      text = line,
      colour = style.colour or theme.TEXT,
      is_bold = style.is_bold,
      size = style.size,
    })
  end
  return #lines * height
end

function Sheet:meter(x, y, width, share, colour)
  self:box(x, y, width, 8, theme.LINE)
  if share > 0 then self:box(x, y, math.ceil(width * math.min(share, 1)), 8, colour) end
end

--- The world time. A sheet that has asked for it goes out of date by itself.
function Sheet:now_ms()
  self.is_ticking = true
  return self.host.now_ms()
end

function Sheet:countdown(until_ms)
  local seconds = math.max(math.ceil((until_ms - self:now_ms()) / 1000), 0)
  return ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60)
end

--- Sets items side by side, in as many lines as they need, and returns the height.
--- Each has a `width`, a `height` and `draw(x, y)`.
function Sheet.flow(x, y, width, items)
  local top, first = y, 1
  while items[first] do
    local last, used, height = first, items[first].width, items[first].height
    while items[last + 1] and used + theme.GAP + items[last + 1].width <= width do
      last = last + 1
      used, height = used + theme.GAP + items[last].width, math.max(height, items[last].height)
    end
    local left = x
    for index = first, last do
      items[index].draw(left, top + height - items[index].height)
      left = left + items[index].width + theme.GAP
    end
    top, first = top + height + theme.GAP, last + 1
  end
  return math.max(top - y - theme.GAP, 0)
end

return Sheet
