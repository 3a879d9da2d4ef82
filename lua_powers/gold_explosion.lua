-- Now and then a hit makes the boss stand glittering for a moment, and burst into a fountain of
-- gold nuggets. Each stings whoever it lands on, unless their shield is up.

-- @include includes/wind_up.inc

local CHANCE = 0.25
local GLOBAL_COOLDOWN_TICKS = 400
local WIND_UP_TICKS = 30
local NUGGETS = 200
local HEIGHT = 0.5
local SCATTER_SPEED = 0.5
local MOST_RISE_SPEED = 2 / 3
local GLITTER = { particle = "WAX_ON", amount = 6, x = 0.5, y = 1, z = 0.5 }

local function burst(context)
  local world, nuggets = context.world, {}
  local origin = context.boss:get_location():add(0, HEIGHT, 0)
  for number = 1, NUGGETS do
    local velocity = em.create_vector(
      random_spread(SCATTER_SPEED), math.random() * MOST_RISE_SPEED, random_spread(SCATTER_SPEED)
    )
    nuggets[number] = world:spawn_fake_gold_nugget_at_location(origin, velocity, true)
  end
  world:run_fake_gold_nugget_damage(nuggets)
  context.boss:play_sound_at_self("block.amethyst_cluster.break", 2)
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (context.boss:is_ai_enabled() and roll(CHANCE)) then return end
    if not take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS) then return end
    wind_up(context, WIND_UP_TICKS, GLITTER, burst)
  end,
}
