-- The boss's strikes weaken the player.

local WEAKNESS_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("WEAKNESS", WEAKNESS_TICKS)
  end,
}
