-- The `em` table: constructors that need nothing from the host.

local function number(value, position, name)
  local result = tonumber(value)
  if not result then
    local message = "bad argument #%d to '%s' (number expected, got %s)"
    error(string.format(message, position, name, type(value)), 3)
  end
  return result
end

local function only(kind, value)
  if type(value) == kind then return value end
end

-- A function that may be called with a dot or a colon.
local function bind(owner, method)
  return function(...)
    if rawequal((...), owner) then return method(...) end
    return method(owner, ...)
  end
end

local function add(location, dx, dy, dz)
  location.x = location.x + number(dx or 0, 1, "add")
  location.y = location.y + number(dy or 0, 2, "add")
  location.z = location.z + number(dz or 0, 3, "add")
  return location
end

local function as_location(fields)
  fields.add = bind(fields, add)
  return fields
end

local function create_location(_, x, y, z, world, yaw, pitch)
  local name = "create_location"
  return as_location({
    x = number(x, 1, name), y = number(y, 2, name), z = number(z, 3, name),
    world = only("string", world), yaw = only("number", yaw), pitch = only("number", pitch),
  })
end

local function create_vector(_, x, y, z)
  local name = "create_vector"
  return { x = number(x, 1, name), y = number(y, 2, name), z = number(z, 3, name) }
end

local function new()
  local em = {}
  em.create_location = bind(em, create_location)
  em.create_vector = bind(em, create_vector)
  return em
end

return { new = new, as_location = as_location }
