-- The cards on a player's HUD. Luanti's chat has the top left corner.
local import = ...
local Sheet, draw_blocks, theme = import("ui/sheet"), import("ui/blocks"), import("ui/theme")
local exchange, labels, reach = import("town/exchange"), import("scene/labels"), import("play/reach")
local aim = import("play/aim")
local appearances, figurine = import("town/appearances"), import("scene/figurine")
local markers = import("scene/markers")

local WIDTH, WIDE, PADDING, EDGE = 230, 300, 10, 10
local MOST_OFFERS, HELD_SIDE = 8, 96

--- `x` and `y` say where on the screen, from 0 to 1. Returns its height.
local function card(player, name, blocks, width, x, y, down)
  local sheet = Sheet.new(player.host)
  local back = sheet:box(0, 0, width, 0, theme.NIGHT)
  local inner = draw_blocks(sheet, blocks, PADDING, PADDING - 2, width - PADDING * 2)
  back.height, back.opacity = inner + PADDING * 2 - 4, 215
  local anchor = { x = x, y = y, left = EDGE - (width + EDGE * 2) * x }
  anchor.top = (down or 0) + (y == 1 and -back.height - EDGE or EDGE)
  player.hud:show(name, inner > 0 and sheet.parts or {}, anchor)
  player.is_ticking = player.is_ticking or sheet.is_ticking
  return inner > 0 and back.height + 4 or 0
end

local function add_panels(blocks, player, area, has_titles)
  for _, panel in ipairs(reach.panels(player, area)) do
    table.insert(blocks, { type = "section", title = has_titles and panel.title or nil, blocks = panel.blocks })
  end
  return blocks
end

local function hint(words)
  return { type = "text", style = "hint", text = words }
end

local function vitals(player)
  if not player.character then return {} end
  local blocks = { { type = "section", title = player.character.name, blocks = {} } }
  add_panels(add_panels(blocks, player, "name"), player, "status")
  table.insert(blocks, hint((player.clock and player.clock .. " · " or "") .. player.host.t("I: menu · T: talk")))
  return blocks
end

local function offers(player)
  local t, blocks, count = player.host.t, {}, 0
  local default = reach.default(player)
  for _, target in ipairs(reach.targets(player)) do
    local lines = {}
    for _, offer in ipairs(target.actions) do
      count = count + 1
      if offer == default then
        table.insert(lines, { type = "text", text = t("Click: {action}", { action = offer.label }) })
      elseif count <= MOST_OFFERS then
        table.insert(lines, hint(offer.label))
      end
    end
    if lines[1] then table.insert(blocks, { type = "section", title = target.label, blocks = lines }) end
  end
  if count > (default and 1 or 0) then table.insert(blocks, { type = "text", text = t("Right-click to choose") }) end
  for _, block in ipairs(aim.blocks(player)) do table.insert(blocks, block) end
  return blocks
end

local function prompts(player)
  local t, blocks = player.host.t, add_panels({}, player, "prompts")
  if blocks[1] then table.insert(blocks, hint(t("Right-click to choose"))) end
  if exchange.is_away() then
    table.insert(blocks, { type = "text", style = "alarm", text = t("The connection was lost. Reconnecting…") })
  end
  return blocks
end

--- In the first person, a player does not see their own hand.
local function draw_held(player)
  local look = player.character and appearances.look_of(player.character.id)
  local texture = look and figurine.held(look) or aim.picture(player)
  local side = look and look.pose == "striking" and HELD_SIDE * 1.25 or HELD_SIDE
  local part = { type = "image", texture = texture, x = -side / 2, y = -side / 2, width = side, height = side }
  player.hud:show("held", { texture and part or nil }, { x = 0.66, y = 0.72, left = 0, top = 0 })
end

local overlay = {}

function overlay.draw(player)
  player.is_ticking = false
  card(player, "vitals", vitals(player), WIDTH, 0, 1)
  player.hud:show("sight", aim.sight(player), { x = 0.5, y = 0.5, left = 0, top = 0 })
  card(player, "offers", offers(player), WIDTH, 1, 1)
  card(player, "aside", add_panels(add_panels({}, player, "aside"), player, nil, true), WIDTH, 1, 0)
  local up = card(player, "prompts", prompts(player), WIDE, 0.5, 1)
  for index = 3, 1, -1 do
    local toast = not player.window and player.toasts[index]
    local blocks = { toast and { type = "text", text = toast.text, style = toast.is_bad and "alarm" } or nil }
    up = up + card(player, "toast" .. index, blocks, WIDE, 0.5, 1, -up)
  end
end

function overlay.draw_labels(player)
  draw_held(player)
  player.hud:show("labels", labels(player))
  markers.draw(player)
end

return overlay
