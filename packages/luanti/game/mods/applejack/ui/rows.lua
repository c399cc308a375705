-- The blocks `rows` and `grid`.
local import = ...
local controls, looks = import("ui/controls"), import("scene/looks")
local text, theme, util = import("ui/text"), import("ui/theme"), import("util")

local GAP, ICON, LINE = theme.GAP, theme.ICON, theme.LINE_HEIGHT
local CELL_WIDTH, CELL_HEIGHT, TAG_PADDING = 84, 64, 5
local SMALL = { size = 0.8, align = 0.5 }

local rows = {}

local function tag_items(sheet, tags, room)
  local items = {}
  for _, tag in ipairs(tags or {}) do
    local indent = tag.icon and ICON + 2 or 0
    local style = { colour = theme.MOODS[tag.mood] or theme.MUTED }
    local words = controls.words(sheet, tag.text, room - indent - TAG_PADDING * 2, style)
    local function draw(x, y)
      sheet:box(x, y + 3, words.width + indent + TAG_PADDING * 2, words.height - 6, theme.NIGHT)
      local picture = sheet.host.picture(tag.icon)
      if picture then sheet:image(x, y, ICON, picture) end
      words.draw(x + indent + TAG_PADDING, y)
    end
    table.insert(items, { width = words.width + indent + TAG_PADDING * 2, height = words.height, draw = draw })
    controls.buttons(sheet, tag.actions, room, items)
  end
  return items
end

local function details_of(sheet, row)
  local details = { row.atMs and os.date("%Y-%m-%d %H:%M", math.floor(row.atMs / 1000)) }
  for _, detail in ipairs(row.details or {}) do table.insert(details, detail) end
  if row.untilMs then table.insert(details, sheet:countdown(row.untilMs)) end
  return table.concat(details, " · ")
end

local function picture_of(sheet, row)
  if row.characterId then
    local appearance = sheet.host.appearance(row.characterId)
    return appearance and looks.portrait(appearance)
  end
  local picture, tint = sheet.host.picture(row.icon), looks.colour(row.colour)
  return picture and picture .. (tint and "^[multiply:" .. tint or "")
end

--- The value, the choice and the actions, and how wide they are together.
local function ends_of(sheet, row, room, scope)
  local items, width = {}, 0
  if row.value then
    items[1] = controls.words(sheet, row.value, room, { is_bold = true, colour = theme.MOODS[row.mood] })
  end
  if row.choice and sheet.form then table.insert(items, controls.field(sheet, row.choice, room, scope)) end
  for _, item in ipairs(controls.buttons(sheet, row.actions, room, items)) do
    width = width + item.width + GAP
  end
  return items, width
end

local function draw_row(sheet, row, x, y, width, scope, draw_blocks)
  local back = sheet:box(x, y, width, 0, row.isChosen and "#4a4430" or theme.RAISED)
  local picture, top = picture_of(sheet, row), y + 6
  if picture then sheet:image(x + GAP, top, ICON, picture) end
  local left = x + GAP + ((row.icon or row.characterId) and ICON + GAP or 0)
  local room = x + width - GAP - left

  local ends, ends_width = ends_of(sheet, row, room, scope)
  local is_beside = room - ends_width >= math.min(text.width(row.title, { is_bold = true }), 130)
    and (ends_width < room * 0.65 or not row.details or not row.details[1])
  local words_room, details = is_beside and room - ends_width or room, details_of(sheet, row)
  local bottom = top + (details == "" and 6 or 0)
  bottom = bottom + sheet:text(left, bottom, words_room, row.title, { is_bold = true })
  if details ~= "" then bottom = bottom + sheet:text(left, bottom, words_room, details, { colour = theme.MUTED }) end
  bottom = math.max(bottom, top + ICON)
  if is_beside then sheet.flow(left + words_room + GAP, (top + bottom - ICON) / 2, ends_width, ends) end

  local function below(height) bottom = bottom + (height > 0 and height + 4 or 0) end
  below(sheet.flow(left, bottom + 4, room, tag_items(sheet, row.tags, room)))
  if not is_beside then below(sheet.flow(left, bottom + 4, room, ends)) end
  below(draw_blocks(sheet, row.blocks or {}, x + GAP, bottom + 4, width - GAP * 2, scope))
  back.height = bottom + 6 - y
  return back.height
end

local function pager(sheet, page)
  local t, actions = sheet.host.t, {}
  if page.offset > 0 then
    actions[1] = controls.setter(sheet, t("Previous page"), { offset = math.max(page.offset - page.size, 0) })
  end
  if page.offset + page.size < page.total then
    table.insert(actions, controls.setter(sheet, t("Next page"), { offset = page.offset + page.size }))
  end
  return actions
end

function rows.list(sheet, block, x, y, width, scope, draw_blocks)
  local top = y
  if not block.rows[1] and block.empty then
    top = top + sheet:text(x, y, width, block.empty, { colour = theme.MUTED }) + 4
  end
  for _, row in ipairs(block.rows) do
    top = top + draw_row(sheet, row, x, top, width, scope .. "/" .. row.id, draw_blocks) + 4
  end
  local turns = controls.buttons(sheet, block.page and pager(sheet, block.page), width, {})
  if turns[1] then top = top + sheet.flow(x, top, width, turns) + 4 end
  return math.max(top - y - 4, 0)
end

local function draw_cell(sheet, cell, x, y, width)
  if cell.action and sheet.form then
    local look, name = cell.isChosen and "chosen" or "cell", controls.offer(sheet, cell.action)
    local place = { x = x, y = y, width = width, height = CELL_HEIGHT }
    sheet:add(util.merge(place, { type = "button", name = name, look = look, label = "", tip = cell.label }))
  else
    sheet:box(x, y, width, CELL_HEIGHT, theme.RAISED)
  end
  local picture = sheet.host.picture(cell.icon)
  if picture then
    sheet:image(x + (width - ICON) / 2, y + 8, ICON, picture .. (cell.isFaded and "^[opacity:110" or ""))
  end
  sheet:text(x, y + CELL_HEIGHT - LINE, width, text.fit(cell.label, width - 4, SMALL), SMALL)
  if (cell.count or 1) > 1 or cell.badge then
    local style = { align = 1, is_bold = true, size = 0.8, colour = theme.ACCENT }
    sheet:text(x, y + 3, width - 6, cell.badge or cell.count, style)
  end
end

function rows.grid(sheet, block, x, y, width)
  local top = y
  if block.title then top = top + sheet:text(x, top, width, block.title, { is_bold = true }) + 2 end
  if block.caption then top = top + sheet:text(x, top, width, block.caption, { colour = theme.MUTED }) + 2 end
  local across = math.max(math.floor((width + 4) / (CELL_WIDTH + 4)), 1)
  local step, by_slot = math.floor((width + 4) / across), {}
  -- Nothing can be done with an empty slot, so the rows after the last full one are left out.
  local slots = 1
  for _, cell in ipairs(block.cells) do by_slot[cell.slot], slots = cell, math.max(slots, cell.slot + 1) end
  slots = math.min(math.ceil(slots / across) * across, block.slots)
  for slot = 0, slots - 1 do
    local left, upper = x + slot % across * step, top + math.floor(slot / across) * (CELL_HEIGHT + 4)
    if by_slot[slot] then
      draw_cell(sheet, by_slot[slot], left, upper, step - 4)
    else
      sheet:box(left, upper, step - 4, CELL_HEIGHT, theme.NIGHT)
    end
  end
  return top - y + math.max(math.ceil(slots / across) * (CELL_HEIGHT + 4) - 4, 0)
end

return rows
