-- Now and then a hit brings a cloud that follows the boss and rains arrows for ten seconds.

-- @include includes/basics.inc
-- @include includes/cloud.inc

local CHANCE = 0.15
local GLOBAL_COOLDOWN_TICKS = 300
local RAIN = { projectile = "ARROW", speed = 1, ticks = 200, warning_ticks = 20 }

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and context.boss:is_ai_enabled()) then return end
    if take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS) then gather_cloud(context, RAIN) end
  end,
}
