-- The boss's strikes poison the player.

local POISON_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("POISON", POISON_TICKS)
  end,
}
