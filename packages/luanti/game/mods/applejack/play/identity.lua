-- Who a player is to the town. A name alone would not do: if Luanti's passwords were lost, whoever took a name
-- first would get its account. So each registration of a name has a mark of its own.
local folder = core.get_worldpath() .. "/identities"
core.mkdir(folder)

return function(name, is_first_login)
  local path = folder .. "/" .. core.sha1(name)
  local file = not is_first_login and io.open(path)
  local mark = file and file:read("*a")
  if file then
    file:close()
  else
    mark = core.sha1(os.time() .. " " .. core.get_us_time() .. " " .. math.random()):sub(1, 16)
    assert(core.safe_file_write(path, mark), "A player's identity could not be stored.")
  end
  return { provider = "luanti", subject = name .. ":" .. mark }
end
