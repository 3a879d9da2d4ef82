-- On the ground, the dragon sets a ring of fireballs turning about itself, and after six seconds
-- flings them outward. Sparks show the lanes that they will take.

-- @include includes/landed.inc

local COOLDOWN_TICKS = 2400
local GLOBAL_COOLDOWN_TICKS = 600
local FIREBALLS = 12
local RADIUS = 7
local HEIGHT = 1
local DANCE_TICKS = 120
local TURN_RADIANS_PER_TICK = math.pi / 120
local SINK_SPEED = 0.093
local LANE_INTERVAL_TICKS = 10
local LANE_MARKS = { 3, 6, 9 }
local FIREBALL = { spawn_at_origin = true, yield = 5 }

-- Where the fireball of this number belongs on this tick, and the way out from there.
local function place_in_ring(centre, number, tick)
  local angle = 2 * math.pi * number / FIREBALLS + TURN_RADIANS_PER_TICK * tick
  local lane = em.create_vector(math.cos(angle), -SINK_SPEED, math.sin(angle))
  return shifted(centre, lane.x * RADIUS, HEIGHT, lane.z * RADIUS), lane
end

local function show_lane(context, place, lane)
  for _, along in ipairs(LANE_MARKS) do
    context.world:spawn_particle_at_location(moved_along(place, lane, along), "FLAME")
  end
end

local function lead(context, fireball, place, lane, tick)
  if tick == DANCE_TICKS then
    fireball:set_direction_vector(lane)
    fireball:set_velocity_vector(lane)
    return
  end
  local way = context.vectors:get_vector_between_locations(fireball:get_location(), place)
  fireball:set_velocity_vector(way)
  if tick % LANE_INTERVAL_TICKS == 0 then show_lane(context, place, lane) end
end

local function start_dance(context)
  local boss, ring = context.boss, {}
  for number = 1, FIREBALLS do
    local place = place_in_ring(boss:get_location(), number, 0)
    ring[number] = boss:summon_projectile("FIREBALL", place, place, 0, FIREBALL)
  end

  stay_landed(context, DANCE_TICKS, function(tick)
    local centre = boss:get_location()
    for number = 1, FIREBALLS do
      if ring[number] and ring[number]:is_valid() then
        local place, lane = place_in_ring(centre, number, tick)
        lead(context, ring[number], place, lane, tick)
      end
    end
  end)
end

return landed_power(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, start_dance)
