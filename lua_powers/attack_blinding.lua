-- The boss's strikes blind the player.

local BLINDNESS_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("BLINDNESS", BLINDNESS_TICKS)
  end,
}
