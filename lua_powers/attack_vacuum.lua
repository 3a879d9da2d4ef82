-- The boss's strikes pull the player towards it.

-- @include includes/basics.inc

local SPEED = 1

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:set_velocity_vector(towards(context, context.player, context.boss, SPEED))
  end,
}
