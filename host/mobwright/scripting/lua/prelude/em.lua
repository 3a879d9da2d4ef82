-- The `em` table. Its constructors need nothing from the host.
--
-- What scripts see is declared with `---` annotations, from which the editor stubs are made.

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

---A place. One that the game returns also has its facing as `direction`.
---@class Location
---@field x number
---@field y number
---@field z number
---@field world? string
---@field yaw? number
---@field pitch? number
---@field direction? Vector
local Location = {}

---Moves this same table, and returns it.
---@param dx? number
---@param dy? number
---@param dz? number
---@return Location
function Location:add(dx, dy, dz)
  self.x = self.x + number(dx or 0, 1, "add")
  self.y = self.y + number(dy or 0, 2, "add")
  self.z = self.z + number(dz or 0, 3, "add")
  return self
end

local function as_location(fields)
  fields.add = bind(fields, Location.add)
  return fields
end

---A zone around one point, which is the boss's location until it is set.
---@class CenteredZone
local CenteredZone = {}

---Sets its `origin`, and returns the zone.
---@param location Location
---@return CenteredZone
function CenteredZone:set_center(location)
  self.origin = location
  return self
end

local function centered(zone)
  zone.set_center = bind(zone, CenteredZone.set_center)
  return zone
end

---A zone from one point toward another. With no destination it follows the origin's facing.
---@class DirectedZone
local DirectedZone = {}

---Sets its `origin`, and returns the zone.
---@param location Location
---@return DirectedZone
function DirectedZone:set_origin(location)
  self.origin = location
  return self
end

---Sets its `destination`, and returns the zone.
---@param location Location
---@return DirectedZone
function DirectedZone:set_destination(location)
  self.destination = location
  return self
end

local function directed(zone)
  zone.set_origin = bind(zone, DirectedZone.set_origin)
  zone.set_destination = bind(zone, DirectedZone.set_destination)
  return zone
end

local em = { zone = {} }

---A location. With no world, it is in the boss's.
---@param x number
---@param y number
---@param z number
---@param world? string
---@param yaw? number
---@param pitch? number
---@return Location
function em.create_location(x, y, z, world, yaw, pitch)
  local name = "create_location"
  return as_location({
    x = number(x, 1, name), y = number(y, 2, name), z = number(z, 3, name),
    world = only("string", world), yaw = only("number", yaw), pitch = only("number", pitch),
  })
end

---A direction, an offset or a velocity.
---@param x number
---@param y number
---@param z number
---@return Vector
function em.create_vector(x, y, z)
  local name = "create_vector"
  return { x = number(x, 1, name), y = number(y, 2, name), z = number(z, 3, name) }
end

---A ball.
---@param radius number
---@return CenteredZone
function em.zone.create_sphere_zone(radius)
  return centered({ kind = "sphere", radius = number(radius, 1, "create_sphere_zone") })
end

---The upper half of a ball.
---@param radius number
---@return CenteredZone
function em.zone.create_dome_zone(radius)
  return centered({ kind = "dome", radius = number(radius, 1, "create_dome_zone") })
end

---An upright cylinder, whose centre is that of its base.
---@param radius number
---@param height number
---@return CenteredZone
function em.zone.create_cylinder_zone(radius, height)
  local name = "create_cylinder_zone"
  return centered({
    kind = "cylinder", radius = number(radius, 1, name), height = number(height, 2, name),
  })
end

---A box of these sizes.
---@param x number
---@param y number
---@param z number
---@return CenteredZone
function em.zone.create_cuboid_zone(x, y, z)
  local name = "create_cuboid_zone"
  return centered({
    kind = "cuboid", x = number(x, 1, name), y = number(y, 2, name), z = number(z, 3, name),
  })
end

---A cone with its tip at the origin, and this radius at its far end.
---@param length number
---@param radius number
---@return DirectedZone
function em.zone.create_cone_zone(length, radius)
  local name = "create_cone_zone"
  return directed({
    kind = "cone", length = number(length, 1, name), radius = number(radius, 2, name),
  })
end

---A line that does not move.
---@param length number
---@param thickness number
---@return DirectedZone
function em.zone.create_static_ray_zone(length, thickness)
  local name = "create_static_ray_zone"
  return directed({
    kind = "static_ray", length = number(length, 1, name), thickness = number(thickness, 2, name),
  })
end

---A line that turns about its origin, by the zone's `yaw_rotation` and `pitch_rotation`.
---@param length number
---@param point_radius number
---@param animation_duration integer
---@return DirectedZone
function em.zone.create_rotating_ray_zone(length, point_radius, animation_duration)
  local name = "create_rotating_ray_zone"
  return directed({
    kind = "rotating_ray",
    length = number(length, 1, name),
    point_radius = number(point_radius, 2, name),
    animation_duration = number(animation_duration, 3, name),
  })
end

---A line whose ends move to the zone's `origin_end` and `destination_end`.
---@param length number
---@param point_radius number
---@param animation_duration integer
---@return DirectedZone
function em.zone.create_translating_ray_zone(length, point_radius, animation_duration)
  local name = "create_translating_ray_zone"
  return directed({
    kind = "translating_ray",
    length = number(length, 1, name),
    point_radius = number(point_radius, 2, name),
    animation_duration = number(animation_duration, 3, name),
  })
end

-- A table of one instance's own, whose functions may be called with a dot or a colon.
local function copy(functions)
  local own = {}
  for name, member in next, functions do
    own[name] = type(member) == "table" and copy(member) or function(...)
      if rawequal((...), own) then return member(select(2, ...)) end
      return member(...)
    end
  end
  return own
end

-- `location` is the host's table of claims.
local function new(location)
  local own = copy(em)
  own.location = location
  return own
end

return { new = new, as_location = as_location }
