-- Cleans, measures and wraps text. A client says nothing of its font, so widths are those of its default.
local text = {}

--- In pixels, for the characters from the space to the tilde.
local WIDTHS = {
  4, 5, 6, 9, 9, 14, 11, 3, 5, 5, 6, 9, 4, 5, 4, 4, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 4, 4, 9, 9, 9, 9,
  16, 11, 11, 12, 12, 11, 10, 12, 12, 4, 8, 11, 9, 13, 12, 12, 11, 12, 12, 11, 10, 12, 11, 15, 11, 11, 10,
  4, 4, 4, 8, 9, 5, 9, 9, 8, 9, 9, 4, 9, 9, 4, 4, 8, 4, 13, 9, 9, 9, 9, 5, 8, 4, 9, 8, 12, 8, 8, 8, 5, 4, 5, 9,
}
local BOLD = 1.1

function text.characters(words)
  return words:gmatch("[^\128-\191][\128-\191]*")
end

--- Takes out control characters, with which text could colour or translate itself.
function text.clean(words, keeps_lines)
  return (tostring(words):gsub("[%z\1-\31\127]", function(control)
    return keeps_lines and control == "\n" and control or " "
  end))
end

--- A style may have `is_bold` and a `size`, by which the font's is multiplied.
function text.width(words, style)
  local width = 0
  for character in text.characters(words) do
    width = width + (#character > 2 and 16 or #character == 2 and 10 or WIDTHS[character:byte() - 31] or 4)
  end
  return math.ceil(width * (style and style.is_bold and BOLD or 1) * (style and style.size or 1))
end

--- Splits off as much as fits, which is at least one character.
local function split(words, room, style)
  local head = ""
  for character in text.characters(words) do
    if head ~= "" and text.width(head .. character, style) > room then break end
    head = head .. character
  end
  return head, head == "" and "" or words:sub(#head + 1)
end

--- One line, cut short if it must be.
function text.fit(words, room, style)
  words = text.clean(words)
  if text.width(words, style) <= room then return words end
  return split(words, room - text.width("…", style), style) .. "…"
end

function text.wrap(words, room, style)
  local lines = {}
  for paragraph in (text.clean(words, true) .. "\n"):gmatch("(.-)\n") do
    local line = ""
    for word in paragraph:gmatch("[^ ]+") do
      local longer = line == "" and word or line .. " " .. word
      if line ~= "" and text.width(longer, style) > room then
        table.insert(lines, line)
        longer = word
      end
      while text.width(longer, style) > room do
        local head, rest = split(longer, room, style)
        if rest == "" then break end
        table.insert(lines, head)
        longer = rest
      end
      line = longer
    end
    table.insert(lines, line)
  end
  return lines
end

return text
