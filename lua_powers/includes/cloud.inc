-- A cloud over the boss that rains projectiles.

-- @include basics.inc
-- @include shooting.inc

local CLOUD_HEIGHT = 10
local CLOUD_REACH = 15
local CLOUD = { particle = "CLOUD", amount = 30, x = CLOUD_REACH / 2, y = 0.5, z = CLOUD_REACH / 2 }

local function drop_from(context, cloud, rain)
  local origin = random_spot_around(cloud, CLOUD_REACH):add(0, math.random(0, 1), 0)
  local slant = em.create_vector(random_spread(0.5), -0.5, random_spread(0.5))
  shoot_along(context, rain.projectile, origin, slant, rain.speed, { duration = rain.life_ticks })
end

-- The cloud lasts `rain.ticks`. After `rain.warning_ticks` it drops one `rain.projectile` a tick,
-- at `rain.speed` and for `rain.life_ticks` if given. Then the boss is put back where it began.
local function gather_cloud(context, rain)
  local boss = context.boss
  local start = boss:get_location()
  each_tick(context, rain.ticks, function(tick)
    local cloud = boss:get_location():add(0, CLOUD_HEIGHT, 0)
    context.world:spawn_particle_at_location(cloud, CLOUD)
    if tick > rain.warning_ticks then drop_from(context, cloud, rain) end
    if tick == rain.ticks then boss:teleport_to_location(start) end
  end)
end
