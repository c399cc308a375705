-- Luanti's objects, which it drops when no player is near, and never stores.
local objects = {}

core.register_entity("applejack:object", {
  initial_properties = {
    visual = "sprite",
    textures = { "applejack_clear.png" },
    physical = false,
    pointable = false,
    -- Otherwise it is black until the ground under it has come.
    glow = 14,
    static_save = false,
  },
})

function objects.exists(object)
  return object ~= nil and object:get_pos() ~= nil
end

function objects.add(position)
  return core.add_entity(position, "applejack:object")
end

--- Gives `holder` an object if it has none and a player is near. Returns whether that is new.
function objects.keep(holder, position)
  if objects.exists(holder.object) then return false end
  holder.object = core.compare_block_status(position, "active") and objects.add(position) or nil
  return holder.object ~= nil
end

function objects.remove(holder)
  if objects.exists(holder.object) then holder.object:remove() end
  holder.object = nil
end

--- Fixes one object to another, at an offset in the parent's metres, or with no parent lets it go.
function objects.attach(object, parent, right, forward)
  if object:get_attach() == parent then return end
  if not parent then return object:set_detach() end
  object:set_attach(parent, "", vector.new(right * 10, 0, forward * 10), vector.zero(), true)
end

return objects
