-- The screens before play: new here or a link code, an invitation, and the choice of a character.
local import = ...
local exchange, text = import("town/exchange"), import("ui/text")
local creation, util, windows = import("play/creation"), import("util"), import("ui/windows")

local INVITATION_CODES = { ["accounts.needs-invitation"] = true, ["accounts.wrong-invitation"] = true }

local entrance = {}

local function send_away(player, message)
  core.disconnect_player(player.name, text.clean(message))
end

--- `content_for(t, input)` gives a title, blocks and perhaps a size.
--- Such a screen cannot be closed, so it has a way out.
local function show(player, content_for)
  local t, input = player.host.t, {}
  local function content()
    local title, blocks, size = content_for(t, input)
    if not title then return nil end
    local out = { label = t("Log out"), isQuiet = true, run = function() send_away(player, t("Log out")) end }
    table.insert(blocks, { type = "actions", actions = { out } })
    return { title = title, size = size or "narrow", blocks = blocks, input = input }
  end
  return windows.show(player, { content = content, set_input = function(chosen) input = chosen end, stays = true })
end

function entrance.join(player, choices)
  if player.is_joining then return end
  player.is_joining = true
  local join = { player = player.id, identities = { player.identity }, name = player.name, mayCreate = false }
  join.address = core.get_player_ip(player.name)
  exchange.join(util.merge(join, { locale = player.locale ~= "*" and player.locale or nil }, choices))
end

local function code_form(player, name, label, button, choices)
  local function run(input)
    -- An invitation may be pasted as its whole link.
    local code = input[name]:sub(-200):match("([^=]-)%s*$"):match("^%s*(.*)")
    entrance.join(player, util.merge(choices, { [name] = code ~= "" and code or nil }))
  end
  return { type = "form", label = button, run = run, fields = { { name = name, label = label, kind = "text" } } }
end

local function ask_if_new(player)
  show(player, function(t)
    local function start() entrance.join(player, { mayCreate = true }) end
    return t("Are you new here?"), {
      { type = "actions", actions = { { label = t("Start a new account"), run = start } } },
      { type = "text", style = "hint", text = t("If you play in a browser, get a link code there, under Options.") },
      util.merge(code_form(player, "linkCode", t("Link code"), t("Link")), { isQuiet = true }),
    }
  end)
end

local function ask_for_invitation(player)
  show(player, function(t)
    local back = { label = t("Cancel"), isQuiet = true, run = function() ask_if_new(player) end }
    return t("Sign-up is by invitation."), {
      code_form(player, "invitation", t("Invitation"), t("Sign up"), { mayCreate = true }),
      { type = "actions", actions = { back } },
    }
  end):start_typing()
end

--- After a `goodbye`.
function entrance.refuse(player, refusal)
  player.is_joining = false
  if player.is_welcome then return send_away(player, refusal.message) end
  if INVITATION_CODES[refusal.code] then
    if refusal.code == "accounts.wrong-invitation" then player.host.show_toast(refusal.message, "warning") end
    ask_for_invitation(player)
  elseif refusal.code == "accounts.newcomer" or refusal.code == "accounts.wrong-link-code" then
    if refusal.code == "accounts.wrong-link-code" then player.host.show_toast(refusal.message, "warning") end
    ask_if_new(player)
  else
    send_away(player, refusal.message)
  end
end

local function row_of(t, character)
  local input = { characterId = character.id }
  local question = t("Delete {name} for good, with all that they own?", { name = character.name })
  return {
    id = character.id,
    characterId = character.id,
    title = character.name,
    actions = {
      { label = t("Play"), command = "characters.select", input = input },
      { label = t("Delete"), command = "characters.delete", input = input, ask = question, isQuiet = true },
    },
  }
end

function entrance.choose_character(player)
  local host = player.host
  local function play(made)
    host.run("characters.select", made, function(answer)
      if not answer.ok then host.show_toast(answer.message, "warning") end
    end)
  end
  local form = show(player, function(t, input)
    local rows = {}
    for index, character in ipairs(player.views["characters.list"].characters) do rows[index] = row_of(t, character) end
    local button = { on_done = play, isQuiet = rows[1] ~= nil }
    local create = creation(t, player.views["characters.creation"].fields, input, button)
    return t("Who are you?"), { { type = "rows", rows = rows }, create }, "usual"
  end)
  player.window.is_character_list = true
  if not player.views["characters.list"].characters[1] then form:start_typing() end
end

return entrance
