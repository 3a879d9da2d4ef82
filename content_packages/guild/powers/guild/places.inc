-- Places on the floor of the arena, which is as high as the instructor's spawn.

local ROAM = 26
local GLANCE_TICKS = 6

local spawn_place, last_pupil

-- Where the instructor came in.
local function home()
  spawn_place = spawn_place or context.entities:get_boss_spawn_location()
  return spawn_place
end

local function on_floor(x, z)
  return em.create_location(x, home().y, z, home().world)
end

local function place_of(entity)
  local at = entity:get_location()
  return on_floor(at.x, at.z)
end

local function find_pupil()
  local found = boss:get_target_player() or fighters()[1]
  last_pupil = found or last_pupil
  return found
end

-- The challenger; or the last one, so that a drill can finish without them.
local function challenger()
  return find_pupil() or last_pupil
end

local function me()
  return place_of(boss)
end

local function pupil()
  return place_of(challenger())
end

local function pupil_health()
  local player = challenger()
  return player:get_health() / player:get_maximum_health()
end

local function distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.z - from.z) ^ 2)
end

local function gap()
  return distance(me(), pupil())
end

-- So many blocks from `from`, on the bearing of `to` turned by `degrees`.
local function toward(from, to, blocks, degrees)
  local angle = math.atan2(to.z - from.z, to.x - from.x) + math.rad(degrees or 0)
  return on_floor(from.x + blocks * math.cos(angle), from.z + blocks * math.sin(angle))
end

-- Seen from the instructor: 0 degrees is toward the pupil, and 180 is away.
local function from_me(blocks, degrees)
  return toward(me(), pupil(), blocks, degrees)
end

-- Seen from the pupil: 0 degrees is toward the instructor, and 180 is behind them.
local function from_pupil(blocks, degrees)
  return toward(pupil(), me(), blocks, degrees)
end

-- Watches the pupil for a moment, and gives where their present course leads in `ticks`.
local function foresee(ticks)
  local before = pupil()
  wait(GLANCE_TICKS)
  local after = pupil()
  return toward(after, before, -math.min(distance(before, after) * ticks / GLANCE_TICKS, 8))
end

-- Evenly round a circle. The first is on the pupil's side, turned by `degrees`.
local function around(centre, count, radius, degrees)
  local places, aim = {}, pupil()
  for index = 1, count do
    places[index] = toward(centre, aim, radius, (degrees or 0) + 360 * (index - 1) / count)
  end
  return places
end

local function along(from, to, count, stride)
  local places = {}
  for index = 1, count do places[index] = toward(from, to, index * stride) end
  return places
end

-- The centre itself, and the others at random within `radius` of it.
local function scattered(centre, count, radius)
  local places = { centre }
  for index = 2, count do
    places[index] = toward(centre, centre, radius * math.sqrt(math.random()), math.random(360))
  end
  return places
end

-- As far toward `goal` as a body can walk from `from`: not into a wall, nor off the floor.
local function reachable(from, goal)
  local length, reached = distance(from, goal), from
  for blocks = 1, math.ceil(length) do
    local beyond = toward(from, goal, math.min(blocks, length) + 0.6)
    local strays = distance(beyond, home()) > math.max(ROAM, distance(reached, home()))
    if strays or not context.world:is_on_floor_at_location(beyond) then break end
    reached = toward(from, goal, math.min(blocks, length))
  end
  return reached
end
