-- The boss's strikes set the player on fire.

local BURN_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:set_fire_ticks(BURN_TICKS)
  end,
}
