-- Writes a sheet as a formspec. All text reaches a formspec through `quote`.
local import = ...
local text, theme = import("ui/text"), import("ui/theme")

--- In a formspec of fixed size, which is scaled as its font is.
local PIXELS_A_UNIT = 96 * 0.5555
local MARGIN, HEADER, FOOTER, TALLEST, BAR = 16, 52, 44, 580, 12
local SCROLL_PIXELS = 10
local LOOKS = {
  main = { "#a86a0c", "#ffffff" },
  quiet = { theme.LINE, theme.TEXT },
  off = { "#323b4a", "#7d8796" },
  field = { "#10141a", theme.TEXT },
  cell = { "#364153", theme.TEXT },
  chosen = { "#7a6430", theme.TEXT },
}

local formspec = {}

local function quote(words, keeps_lines)
  return (core.formspec_escape(text.clean(words, keeps_lines)))
end

local function pair(a, b)
  return ("%.3f,%.3f"):format(a / PIXELS_A_UNIT, b / PIXELS_A_UNIT)
end

local function place(part)
  return pair(part.x, part.y) .. ";" .. pair(part.width, part.height)
end

local WRITE = {}

function WRITE.box(part)
  return ("box[%s;%sff]"):format(place(part), part.colour)
end

function WRITE.image(part)
  return ("image[%s;%s]"):format(place(part), quote(part.texture))
end

function WRITE.person(part)
  local textures = {}
  for index, texture in ipairs(part.textures) do textures[index] = quote(texture) end
  local pattern = "model[%s;person;applejack_person.b3d;%s;-8,160;false;true;0,0]"
  return pattern:format(place(part), table.concat(textures, ","))
end

function WRITE.text(part, style)
  local font = ("font=%s;font_size=*%s"):format(part.is_bold and "bold" or "normal", part.size or 1)
  local words = core.get_color_escape_sequence(part.colour) .. quote(part.text)
  return style("label", font) .. ("label[%s;%s]"):format(pair(part.x, part.y + part.height / 2), words)
end

function WRITE.button(part, style)
  local look = part.colours or LOOKS[part.look]
  local tip = part.tip and quote(table.concat(text.wrap(part.tip, 360), "\n"), true)
  return style("button", ("bgcolor=%s;textcolor=%s"):format(look[1], look[2]))
    .. ("%s[%s;%s;%s]"):format(part.element or "button", place(part), part.name, quote(part.label))
    .. (tip and ("tooltip[%s;%s;%s;%s]"):format(part.name, tip, theme.NIGHT, theme.TEXT) or "")
end

local function field_back(part)
  local edge = { x = part.x - 1, y = part.y - 1, width = part.width + 2, height = part.height + 2 }
  return ("box[%s;%sff]box[%s;%sff]"):format(place(edge), theme.MUTED, place(part), LOOKS.field[1])
end

function WRITE.field(part)
  local inner = { x = part.x + 4, y = part.y, width = part.width - 8, height = part.height }
  return field_back(part)
    .. ("field[%s;%s;;%s]field_close_on_enter[%s;false]"):format(place(inner), part.name, quote(part.text), part.name)
end

function WRITE.paragraph(part)
  return field_back(part) .. ("textarea[%s;%s;;%s]"):format(place(part), part.name, quote(part.text, true))
end

--- How wide the blocks of a window are.
function formspec.room(size)
  return (size == "wide" and 780 or size == "narrow" and 420 or 580) - MARGIN * 2 - BAR
end

--- A frame has `title`, `size`, the `height` of its parts, `can_close`, and perhaps a `toast` and a `focus`.
--- Returns a function of how far it is scrolled, so that scrolling alone is no change.
function formspec.write(parts, frame)
  local room = formspec.room(frame.size)
  local width, shown = room + MARGIN * 2 + BAR, math.min(frame.height + 2, TALLEST - HEADER - FOOTER)
  local out, styles = {}, {}
  local function add(pattern, ...) table.insert(out, pattern:format(...)) end
  local function style(element, properties)
    if styles[element] == properties then return "" end
    styles[element] = properties
    return ("style_type[%s;%s]"):format(element, properties)
  end
  local function write(part) table.insert(out, WRITE[part.type](part, style)) end

  add("formspec_version[6]size[%s,true]no_prepend[]", pair(width, HEADER + shown + FOOTER))
  add("bgcolor[#00000000;true;#0a0d1260]")
  add("background9[0,0;0,0;%s;true;6]", quote("applejack_rounded.png^[multiply:" .. theme.SURFACE))
  add("style_type[button;border=false;bgimg=applejack_rounded.png;bgimg_middle=6;padding=-6]")
  add("style_type[field,textarea;border=false;textcolor=%s]", theme.TEXT)
  -- Without this Luanti would focus the last button, which the space bar would then press.
  add("set_focus[%s;%s]", frame.focus or "close", frame.focus and "true" or "false")
  local title = { type = "text", x = MARGIN, y = 12, height = 28, colour = theme.TEXT, is_bold = true, size = 1.25 }
  title.text = text.fit(frame.title, room - 32, title)
  write(title)
  if frame.can_close then
    local corner = { type = "button", x = width - MARGIN - 28, y = 12, width = 28, height = 28 }
    corner.element, corner.name, corner.label, corner.look = "button_exit", "close", "×", "quiet"
    write(corner)
  end
  local lines = frame.toast and text.wrap(frame.toast.text, room) or {}
  for index = 1, math.min(#lines, 2) do
    local line = index == 2 and lines[3] and text.fit(lines[2] .. " " .. lines[3], room) or lines[index]
    local y = HEADER + shown + (lines[2] and -16 or -6) + index * 18
    write({ type = "text", x = MARGIN, y = y, height = 18, text = line, colour = frame.toast.colour })
  end

  local area = { x = MARGIN - 1, y = HEADER - 1, width = room + BAR + 2, height = shown }
  add("scroll_container[%s;scroll;vertical;%.4f]", place(area), SCROLL_PIXELS / PIXELS_A_UNIT)
  add("container[%s]", pair(1, 1))
  for _, part in ipairs(parts) do write(part) end
  add("container_end[]scroll_container_end[]")

  local most = math.ceil((frame.height + 2 - shown) / SCROLL_PIXELS)
  local thumb = math.max(math.floor(most * shown / math.max(frame.height, 1)), 1)
  add("scrollbaroptions[max=%d;smallstep=5;largestep=40;thumbsize=%d;arrows=hide]", most, thumb)
  -- The container needs its bar even when all fits, so then that is put out of sight.
  local bar = { x = most > 0 and MARGIN + room + 8 or -100, y = HEADER, width = BAR, height = shown }
  local body = table.concat(out)
  return function(scroll)
    return body .. ("scrollbar[%s;vertical;scroll;%d]"):format(place(bar), math.min(scroll, most))
  end
end

return formspec
