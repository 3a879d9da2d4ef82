-- Now and then a hit makes the boss stand for ten seconds under a cloud that rains fireballs.

-- @include includes/basics.inc
-- @include includes/cloud.inc

local CHANCE = 0.25
local GLOBAL_COOLDOWN_TICKS = 400
local RAIN = {
  projectile = "FIREBALL", speed = 0.5, life_ticks = 100, ticks = 200, warning_ticks = 40,
}

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    context.boss:set_ai_enabled(false, RAIN.ticks)
    gather_cloud(context, RAIN)
  end,
}
