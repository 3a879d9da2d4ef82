-- Now and then a hit makes the boss leap. Its landing hurts nobody, but throws everything nearby.

-- @include includes/basics.inc

local CHANCE = 0.1
local GLOBAL_COOLDOWN_TICKS = 200
local LEAP = em.create_vector(0, 1.5, 0)
local SLAM = em.create_vector(0, -2, 0)
local TAKE_OFF_TICKS = 20
local SLAM_HEIGHT = 0.2
local PATIENCE_TICKS = 100
local REACH = 10
local OUTWARD_SPEED = 2
local UPWARD_SPEED = 1.5
local SLOWNESS_TICKS = 60
local SLOWNESS_AMPLIFIER = 2
local DUST = { particle = "CLOUD", amount = 40, x = 1, z = 1, speed = 0.5 }

-- Calls `action` on the first tick on which `is_ready` holds, unless that takes too long.
local function wait_until(context, is_ready, action)
  each_tick(context, PATIENCE_TICKS, function()
    if not is_ready() then return true end
    action()
    return false
  end)
end

local function throw_everything(context)
  local centre = context.boss:get_location()
  context.world:spawn_particle_at_location(centre, DUST)
  for _, entity in ipairs(context.entities:get_nearby_entities(REACH, "all")) do
    local away = towards(context, centre, entity, OUTWARD_SPEED)
    entity:set_velocity_vector(em.create_vector(away.x, UPWARD_SPEED, away.z))
    -- Arrows and dropped items fly too, but only the living have this method.
    if entity.apply_potion_effect then
      entity:apply_potion_effect("SLOWNESS", SLOWNESS_TICKS, SLOWNESS_AMPLIFIER)
    end
  end
end

local function come_down(context, body)
  local function is_low()
    return not context.world:is_passthrough_at_location(body:get_location():add(0, -SLAM_HEIGHT, 0))
  end
  wait_until(context, is_low, function()
    body:set_velocity_vector(SLAM)
    wait_until(context, body.is_on_ground, function() throw_everything(context) end)
  end)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    local body, scheduler = context.boss:get_mount() or context.boss, context.scheduler
    -- A tick late, or the knockback of this hit would spoil the leap.
    scheduler:run_after(1, function() body:set_velocity_vector(LEAP) end)
    scheduler:run_after(TAKE_OFF_TICKS - 1, function() come_down(context, body) end)
  end,
}
