-- The one window that a player has open: a panel of the town's, or a screen of the game's own.
local import = ...
local Form, History, exchange = import("ui/form"), import("ui/history"), import("town/exchange")

local windows = {}
local count = 0

--- `is_gone` says that the client has closed it already.
function windows.close(player, is_gone)
  local window = player.window
  if not window then return end
  player.window = nil
  if window.unwatch then window.unwatch() end
  if not is_gone then core.close_formspec(player.name, "") end
end

--- A screen has `content()`, as a form's owner does. One that `stays` comes back when it is closed.
function windows.show(player, screen)
  windows.close(player, true)
  count = count + 1
  screen.formname = "applejack:" .. count
  function screen.show(formspec)
    if player.window == screen then core.show_formspec(player.name, screen.formname, formspec) end
  end
  function screen.close(is_gone)
    if player.window == screen and not screen.stays then windows.close(player, is_gone) end
  end
  screen.form = Form.new(player.host, screen)
  player.window = screen
  screen.form:draw()
  return screen.form
end

function windows.open_panel(player, name, input, label)
  local window, content, has_been_shown = {}, nil, false

  local function take(answer)
    if answer.code == "core.unknown-panel" then
      if not has_been_shown then player.host.show_toast(answer.message, "info") end
      return window.close()
    end
    local is_new = answer.ok and not has_been_shown
    has_been_shown = has_been_shown or answer.ok
    content = answer.value or {
      title = content and content.title or label or "",
      blocks = { { type = "text", style = "note", text = answer.message } },
    }
    content.name, content.input = name, input
    -- A window that opens on a form is there to be typed in.
    if is_new and (content.blocks[1] or {}).type == "form" then return window.form:start_typing() end
    window.form:refresh()
  end

  function window.content() return content end
  function window.set_input(next_input)
    if player.window ~= window then return end
    if window.unwatch then window.unwatch() end
    if content then content.is_stale = true end
    input = next_input and next(next_input) and next_input or nil
    window.unwatch = exchange.watch(player.id, "core.panel", { name = name, input = input }, take)
  end
  window.history = History.new(player.host, function() return { name = name, input = input } end, function()
    window.form:refresh()
  end)

  windows.show(player, window)
  window.set_input(input)
end

return windows
