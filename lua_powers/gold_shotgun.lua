-- A hit makes the boss take aim at where the attacker stands, and three seconds later fire a blast
-- of gold nuggets there. Step aside, or raise a shield.

-- @include includes/basics.inc

local COOLDOWN_TICKS = 400
local GLOBAL_COOLDOWN_TICKS = 140
local WIND_UP_TICKS = 60
local WARNING_INTERVAL_TICKS = 5
local WARNING_DISTANCES = { 1, 2, 4, 6, 8 }
local NUGGETS = 200
local AIM_HEIGHT = 1
local SPEED = 0.5
local SCATTER_SPEED = 0.1

local function show_aim(context, aim)
  local feet = context.boss:get_location()
  local way = towards(context, feet, aim, 1)
  for _, distance in ipairs(WARNING_DISTANCES) do
    local width = distance * SCATTER_SPEED
    local glitter = { particle = "WAX_ON", amount = 4, x = width, y = width, z = width }
    context.world:spawn_particle_at_location(moved_along(feet, way, distance), glitter)
  end
end

-- `velocity`, with SCATTER_SPEED added in a direction that is as likely as any other.
local function scattered(velocity)
  local rise, angle = random_spread(1), 2 * math.pi * math.random()
  local level = math.sqrt(1 - rise ^ 2)
  return em.create_vector(
    velocity.x + SCATTER_SPEED * level * math.cos(angle),
    velocity.y + SCATTER_SPEED * rise,
    velocity.z + SCATTER_SPEED * level * math.sin(angle)
  )
end

local function fire(context, aim)
  local world, feet, nuggets = context.world, context.boss:get_location(), {}
  local velocity = towards(context, feet, aim, SPEED)
  for number = 1, NUGGETS do
    nuggets[number] = world:spawn_fake_gold_nugget_at_location(feet, scattered(velocity))
  end
  world:run_fake_gold_nugget_damage(nuggets)
  context.boss:play_sound_at_self("entity.firework_rocket.large_blast", 2)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not context.boss:is_ai_enabled() then return end
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end

    local aim = context.player:get_location():add(0, AIM_HEIGHT, 0)
    context.boss:set_ai_enabled(false, WIND_UP_TICKS)
    repeat_times(context, WIND_UP_TICKS / WARNING_INTERVAL_TICKS, WARNING_INTERVAL_TICKS, function()
      show_aim(context, aim)
    end)
    context.scheduler:run_after(WIND_UP_TICKS, function() fire(context, aim) end)
  end,
}
