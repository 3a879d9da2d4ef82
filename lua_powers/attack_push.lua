-- Now and then a strike throws the player away from the boss.

-- @include includes/basics.inc

local SPEED = 3
local GLOBAL_COOLDOWN_TICKS = 200

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS) then return end
    context.player:set_velocity_vector(towards(context, context.boss, context.player, SPEED))
  end,
}
