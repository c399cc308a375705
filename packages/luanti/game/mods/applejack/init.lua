local folder = core.get_modpath("applejack")

-- Luanti gives out its HTTP client only here.
local http = assert(core.request_http_api(), "Start this game with: applejack luanti DIR")
local import = dofile(folder .. "/import.lua")(folder, { http = http })

import("play/session")
