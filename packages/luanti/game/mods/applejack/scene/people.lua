-- The bodies of characters, wherever they are played. A person has a `character` and an `object`.
local import = ...
local figurine, objects = import("scene/figurine"), import("scene/objects")
local appearances, text, util = import("town/appearances"), import("ui/text"), import("util")

local STILL_AFTER_SECONDS = 0.3
--- To the right of the driver, and in front.
local SEATS = { { 0.75, 0 }, { 0, -0.8 }, { 0.75, -0.8 } }

--- `seats` has the driver and the number of each who is in a vehicle. A driver's number is 0.
local people = { seats = {} }
local by_character = {}

function people.dress(person, size)
  person.size, person.height, person.drawn_look = size, nil, nil
  person.is_hidden = false
  by_character[person.character.id] = person
  person.object:set_properties({
    visual_size = vector.new(size, size, size),
    collisionbox = { -0.3, 0, -0.3, 0.3, 1.75 * size, 0.3 },
    is_visible = true,
    pointable = false,
  })
  local name = text.clean(person.character.name)
  person.object:set_nametag_attributes({ text = name, color = "#f3eee2", bgcolor = "#171c24a0" })
end

--- Until it is dressed again.
function people.hide(person)
  person.is_hidden = true
  person.object:set_properties({ is_visible = false })
  person.object:set_nametag_attributes({ text = " ", color = "#00000000", bgcolor = "#00000000" })
end

function people.forget(person)
  local id = person.character and person.character.id
  if id and by_character[id] == person then by_character[id] = nil end
end

function people.object_of(character_id)
  local person = by_character[character_id]
  return person and objects.exists(person.object) and person.object or nil
end

--- Fixes a person to whoever carries it, or lets it go. Returns whether it is carried.
function people.ride(person, carrier_id)
  local seat, carrier = people.seats[person.character.id], people.object_of(carrier_id)
  local offset = seat and SEATS[(seat.number - 1) % #SEATS + 1] or { 0, 0.8 }
  if (carrier ~= nil) ~= (person.is_riding or false) then
    -- What is attached is scaled by its parent too.
    local size = carrier and 1 or person.size
    person.object:set_properties({ visual_size = vector.new(size, size, size) })
  end
  if carrier or person.is_riding then objects.attach(person.object, carrier, offset[1], offset[2]) end
  person.is_riding = carrier ~= nil
  return person.is_riding
end

--- Call it at each step, with where the person is.
function people.animate(person, position)
  local was = person.seen_at or position
  if math.abs(position.x - was.x) + math.abs(position.z - was.z) > 0.02 then person.moved_at = util.now() end
  person.seen_at = position
  local is_moving = util.now() - (person.moved_at or 0) < STILL_AFTER_SECONDS
  local look = appearances.look_of(person.character.id)
  if not look then return end
  figurine.draw(person, look, people.seats[person.character.id] and "driving" or is_moving and "walking" or "still")
  if figurine.height(look) == person.height then return end
  -- The name is shown over this box.
  person.height = figurine.height(look)
  person.object:set_properties({ selectionbox = { -0.3, 0, -0.3, 0.3, person.height * person.size, 0.3 } })
end

return people
