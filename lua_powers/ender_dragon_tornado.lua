-- On the ground, the dragon beats up a tornado. It wanders off in a straight line, tearing up the
-- ground and whirling whoever it catches into the air.

-- @include includes/landed.inc

local COOLDOWN_TICKS = 1200
local GLOBAL_COOLDOWN_TICKS = 600
local STORM_TICKS = 120
local GUST_INTERVAL_TICKS = 2
local START_DISTANCE = 6
local START_DROP = 6
local SPEED = 0.2
local BLOCKS_PER_GUST = 5
local TEAR_REACH = 5
local MOST_RESISTANCE = 7
local PULL_REACH = 7
local DRAGON_RANGE = 21
local LIFT_SPEED = 0.5
local WHIRL_SPEED = 0.5
local FUNNEL_HEIGHTS = { 3, 7, 11, 15, 19 }
local FUNNEL_FLARE = 0.15

local function show_funnel(context, eye)
  for _, height in ipairs(FUNNEL_HEIGHTS) do
    local width = height * FUNNEL_FLARE
    local cloud = { particle = "CLOUD", amount = 12, x = width, y = 1, z = width, speed = 0.05 }
    context.world:spawn_particle_at_location(shifted(eye, 0, height, 0), cloud)
  end
end

local function tear_up_ground(context, eye)
  local world, torn = context.world, {}
  for _ = 1, BLOCKS_PER_GUST do
    local block = surface_block(context, random_spot_around(eye, TEAR_REACH))
    if world:get_blast_resistance_at_location(block) <= MOST_RESISTANCE then
      table.insert(torn, block)
    end
  end
  world:generate_fake_explosion(torn, eye)
end

-- `x` and `z` are its offset from the eye. It is blown around the eye as much as towards it.
local function whirl(entity, x, z)
  local whirl_x, whirl_z = z - x, -x - z
  local share = WHIRL_SPEED / math.max(WHIRL_SPEED, math.sqrt(whirl_x ^ 2 + whirl_z ^ 2))
  local velocity = entity:get_velocity()
  entity:set_velocity_vector(em.create_vector(
    velocity.x + whirl_x * share, velocity.y + LIFT_SPEED, velocity.z + whirl_z * share
  ))
end

local function catch_the_living(context, eye)
  for _, entity in ipairs(context.entities:get_nearby_entities(DRAGON_RANGE)) do
    local feet = entity.current_location
    local x, z = feet.x - eye.x, feet.z - eye.z
    local caught = math.abs(x) <= PULL_REACH and math.abs(z) <= PULL_REACH
    if caught and entity.game_mode ~= "SPECTATOR" then whirl(entity, x, z) end
  end
end

local function start_tornado(context)
  local source, angle = context.boss:get_location(), 2 * math.pi * math.random()
  context.boss:play_sound_at_self("entity.ender_dragon.flap", 5, 0.5)
  stay_landed(context, STORM_TICKS, function(tick)
    if tick % GUST_INTERVAL_TICKS ~= 0 then return end
    local distance = START_DISTANCE + SPEED * tick
    local eye = shifted(source, math.cos(angle) * distance, -START_DROP, math.sin(angle) * distance)
    show_funnel(context, eye)
    tear_up_ground(context, eye)
    catch_the_living(context, eye)
  end)
end

return landed_power(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, start_tornado)
