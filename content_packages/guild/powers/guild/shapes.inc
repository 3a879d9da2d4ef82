-- The marks that an instructor draws on the floor.
--
-- A shape is a list of zones. Its `depth` is how far someone in the worst spot must run to get out,
-- from which a blow takes the length of its warning.

local MARK_HEIGHT = 4

local function disc(centre, radius)
  local base = em.create_location(centre.x, centre.y - 0.5, centre.z, centre.world)
  local zone = {
    kind = "cylinder", origin = base, radius = radius, border_radius = radius - 1,
    height = MARK_HEIGHT,
  }
  return { zone, depth = radius }
end

-- A strip that starts at `from` and runs through `aim`.
local function lane(from, aim, length, width)
  local zone = {
    kind = "static_ray", origin = from, destination = toward(from, aim, length),
    thickness = width / 2,
  }
  return { zone, depth = width / 2 + 0.5 }
end

-- A wedge with its tip at `from`, which is `width` across at its far end.
local function fan(from, aim, length, width)
  local zone = {
    kind = "cone", origin = from, destination = toward(from, aim, length), radius = width / 2,
  }
  return { zone, depth = math.min(width, length) / 2 }
end

-- Several shapes as one. The way out of one may lead through another, which takes longer.
local function joined(shapes)
  local whole = { depth = 0 }
  for _, shape in ipairs(shapes) do
    for _, zone in ipairs(shape) do table.insert(whole, zone) end
    whole.depth = math.max(whole.depth, shape.depth + 1)
  end
  return whole
end

-- A disc at each place: for `ripple`, or to be `joined`.
local function discs(places, radius)
  local shapes = {}
  for index, place in ipairs(places) do shapes[index] = disc(place, radius) end
  return shapes
end

-- A lane from `from` for each of the angles, counted from the bearing of the pupil.
local function lanes(from, angles, length, width)
  local shapes, aim = {}, pupil()
  for index, degrees in ipairs(angles) do
    shapes[index] = lane(from, toward(from, aim, 1, degrees), length, width)
  end
  return shapes
end

-- A lane with its middle at `centre`, turned by `degrees` from the bearing of the instructor.
local function bar(centre, degrees, length, width)
  return lane(toward(centre, me(), length / 2, degrees), centre, length, width)
end

local function draw(shape, look)
  for _, zone in ipairs(shape) do
    if zone.kind == "cylinder" then
      boss:spawn_particles_in_zone_border(zone, look, 1, 0, 0, 0, 0, 0.6)
    elseif zone.kind == "static_ray" then
      boss:spawn_particles_in_zone(zone, look, 6, zone.thickness / 2, 0.1, zone.thickness / 2)
    else
      boss:spawn_particles_in_zone(zone, look, 1, 0, 0, 0, 0, 0.4)
    end
  end
end

-- By the feet and not by the body, so that a mark is never larger than it looks.
local function covers(shape, place)
  for _, zone in ipairs(shape) do
    if context.zones:zone_contains(zone, place) then return true end
  end
  return false
end

-- A safe mark errs the other way: a shoulder inside it is enough.
local function shelters(shape, player)
  for _, zone in ipairs(shape) do
    for _, inside in ipairs(boss:get_nearby_players_in_zone(zone)) do
      if inside.uuid == player.uuid then return true end
    end
  end
  return covers(shape, place_of(player))
end
