-- The boss's strikes wither the player.

local WITHER_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("WITHER", WITHER_TICKS)
  end,
}
