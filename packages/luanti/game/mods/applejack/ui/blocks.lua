-- Lays out a panel's blocks on a sheet. This is all that the game knows of any window.
local import = ...
local controls, looks, rows = import("ui/controls"), import("scene/looks"), import("ui/rows")
local text, theme, util = import("ui/text"), import("ui/theme"), import("util")

local GAP, LINE = theme.GAP, theme.LINE_HEIGHT
local NARROWEST_COLUMN, PERSON_HEIGHT = 260, 190
local MUTED, BOLD = { colour = theme.MUTED }, { is_bold = true }
local STYLES = {
  hint = MUTED,
  note = { colour = theme.ACCENT },
  alarm = { colour = theme.MOODS.bad, is_bold = true },
  large = { is_bold = true, size = 1.4 },
}
local TEXT_KEYS = { "title", "label", "text", "details", "value", "items", "caption" }

--- Each takes a sheet, a block, x, y, a width and a scope, and returns its height.
local DRAW = {}

local function gather_text(value, is_text, lines)
  if type(value) == "string" and is_text then table.insert(lines, value) end
  if type(value) ~= "table" then return lines end
  for _, item in ipairs(value) do gather_text(item, is_text, lines) end
  local is_done, others = { input = true }, {}
  for _, key in ipairs(TEXT_KEYS) do
    is_done[key] = true
    gather_text(value[key], true, lines)
  end
  for key in pairs(value) do
    if type(key) == "string" and not is_done[key] then table.insert(others, key) end
  end
  table.sort(others)
  for _, key in ipairs(others) do gather_text(value[key], false, lines) end
  return lines
end

local function draw_unknown(sheet, block, x, y, width)
  local lines = gather_text(block, false, {})
  return lines[1] and sheet:text(x, y, width, table.concat(lines, "\n")) or 0
end

local function draw_blocks(sheet, blocks, x, y, width, scope)
  local top, gap = y, sheet.form and GAP or 2
  for _, block in ipairs(blocks) do
    local height = (DRAW[block.type] or draw_unknown)(sheet, block, x, top, width, scope or "", draw_blocks)
    if height > 0 then top = top + height + gap end
  end
  return math.max(top - y - gap, 0)
end

function DRAW.actions(sheet, block, x, y, width)
  return sheet.flow(x, y, width, controls.buttons(sheet, block.actions, width, {}))
end

function DRAW.button(sheet, block, x, y, width)
  return DRAW.actions(sheet, { actions = { block } }, x, y, width)
end

function DRAW.text(sheet, block, x, y, width)
  local words = block.text .. (block.untilMs and " " .. sheet:countdown(block.untilMs) or "")
  local style, buttons = STYLES[block.style], controls.buttons(sheet, block.actions, width, {})
  if buttons[1] and not block.sinceMs then
    return sheet.flow(x, y, width, { controls.words(sheet, words, width, style), unpack(buttons) })
  end
  local height = sheet:text(x, y, width, words, style)
  if block.untilMs and block.sinceMs then
    local share = (sheet:now_ms() - block.sinceMs) / math.max(block.untilMs - block.sinceMs, 1)
    sheet:meter(x, y + height + 2, width, share, theme.ACCENT)
    height = height + 12
  end
  return height + (buttons[1] and sheet.flow(x, y + height + 4, width, buttons) + 4 or 0)
end

function DRAW.bar(sheet, block, x, y, width)
  local value, drift = block.value, block.drift
  if drift and drift.perSecond ~= 0 then
    value = value + drift.perSecond * math.max(sheet:now_ms() - drift.atMs, 0) / 1000
  end
  value = util.clamp(value, 0, block.max)
  local share = block.max > 0 and value / block.max or 0
  local figure, label_room = ("%.0f"):format(value), math.floor(width * 0.36)
  local figure_room = math.max(text.width(("%.0f"):format(block.max)), 27) + 4
  local colour = share < 0.2 and theme.MOODS.bad or looks.colour(block.colour, theme.ACCENT)
  sheet:text(x, y, label_room, text.fit(block.label, label_room - 2), MUTED)
  sheet:meter(x + label_room, y + 6, width - label_room - figure_room, share, colour)
  sheet:text(x, y, width, figure, { align = 1 })
  return LINE
end

--- Lines that each have a mark, words and a style.
local function draw_marked(sheet, lines, x, y, width)
  local top = y
  for _, line in ipairs(lines) do
    sheet:text(x, top, 18, line.mark, line.style)
    top = top + sheet:text(x + 18, top, width - 18, line.words, line.style)
  end
  return top - y
end

function DRAW.list(sheet, block, x, y, width)
  local lines = {}
  for index, item in ipairs(block.items) do lines[index] = { mark = "•", words = item } end
  return draw_marked(sheet, lines, x, y, width)
end

function DRAW.steps(sheet, block, x, y, width)
  local lines = {}
  for index, step in ipairs(block.steps) do
    local style = step.isDone and { colour = theme.MOODS.good } or nil
    lines[index] = { mark = step.isDone and "●" or "○", words = step.label, style = style }
  end
  return draw_marked(sheet, lines, x, y, width)
end

function DRAW.facts(sheet, block, x, y, width)
  local top = y
  for _, fact in ipairs(block.facts) do
    local room = math.min(text.width(fact.label), math.max(width - text.width(fact.value) - GAP, width / 2))
    top = top + math.max(
      sheet:text(x, top, room, fact.label, MUTED),
      sheet:text(x + room + GAP, top, width - room - GAP, fact.value, { align = 1 })
    )
  end
  return top - y
end

function DRAW.table(sheet, block, x, y, width)
  local top, count = y, #block.columns
  for _, cells in ipairs(block.rows) do count = math.max(count, #cells) end
  for index = 0, #block.rows do
    local height = 0
    for column, cell in ipairs(block.rows[index] or block.columns) do
      local left = x + (column - 1) * width / count
      height = math.max(height, sheet:text(left, top, width / count - GAP, cell, index == 0 and MUTED or nil))
    end
    sheet:box(x, top + height + 2, width, 1, theme.LINE)
    top = top + height + 6
  end
  return top - y
end

function DRAW.form(sheet, block, x, y, width, scope)
  if not sheet.form then return 0 end
  local main = util.merge(block)
  main.fields, main.alternatives = nil, nil
  local names, items = {}, {}
  for index, field in ipairs(block.fields) do names[index] = field.name end
  -- What was typed outlives a change of the form's input, so that is no part of its id.
  local id = util.digest(scope, block.command, names)
  while sheet.controls[id] do id = util.digest(id) end
  sheet.controls[id] = {}
  local fields = { id = id, keeps_values = block.keepsValues, main = main }
  for index, field in ipairs(block.fields) do
    items[index] = controls.labelled(sheet, field, width, scope, fields)
  end
  controls.buttons(sheet, { main, unpack(block.alternatives or {}) }, width, items, fields)
  return sheet.flow(x, y, width, items)
end

function DRAW.choice(sheet, block, x, y, width, scope)
  return sheet.form and sheet.flow(x, y, width, { controls.labelled(sheet, block, width, scope) }) or 0
end

--- The game's own block, which no panel has: a person with a `look`.
function DRAW.person(sheet, block, x, y, width)
  sheet:box(x, y, width, PERSON_HEIGHT, theme.LINE)
  local textures = looks.textures(block.look)
  sheet:add({ type = "person", x = x, y = y + 8, width = width, height = PERSON_HEIGHT - 16, textures = textures })
  return PERSON_HEIGHT
end

function DRAW.tabs(sheet, block, x, y, width)
  local actions = {}
  for index, tab in ipairs(block.tabs) do
    actions[index] = controls.setter(sheet, tab.label, { [block.name] = tab.value })
    actions[index].isQuiet = tab.value ~= block.chosen
  end
  return DRAW.actions(sheet, { actions = actions }, x, y, width)
end

function DRAW.history(sheet, block, x, y, width, scope)
  local t, history = sheet.host.t, sheet.form and sheet.form.history
  if not history then return 0 end
  local page = history:page(block.version)
  local older = { label = t("Show older"), isQuiet = true, run = function() history:load_more() end }
  return draw_blocks(sheet, {
    { type = "rows", rows = page.rows or {}, empty = page.rows and block.empty or page.problem or t("Loading…") },
    page.next and { type = "actions", actions = { older } },
  }, x, y, width, scope)
end

function DRAW.section(sheet, block, x, y, width, scope)
  local above = 0
  if block.title then
    above = sheet:text(x, y, width, block.title, sheet.form and BOLD or util.merge(BOLD, STYLES.note)) + 4
  end
  return above + draw_blocks(sheet, block.blocks, x, y + above, width, scope)
end

function DRAW.columns(sheet, block, x, y, width, scope)
  local count, height = #block.columns, 0
  local each = (width - GAP * 2 * (count - 1)) / count
  for index, column in ipairs(block.columns) do
    if each >= NARROWEST_COLUMN then
      height = math.max(height, draw_blocks(sheet, column, x + (index - 1) * (each + GAP * 2), y, each, scope))
    else
      local top = height > 0 and height + GAP or 0
      height = top + draw_blocks(sheet, column, x, y + top, width, scope)
    end
  end
  return height
end

DRAW.rows, DRAW.grid = rows.list, rows.grid

return draw_blocks
