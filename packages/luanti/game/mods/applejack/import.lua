-- Luanti has no require. This makes one, which each file gets as its argument.
return function(folder, loaded)
  local function import(name)
    if loaded[name] == nil then
      loaded[name] = assert(loadfile(folder .. "/" .. name .. ".lua"))(import) or true
    end
    return loaded[name]
  end
  return import
end
