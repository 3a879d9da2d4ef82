-- One more roll for coins and a random item when the boss dies.

local EXTRA_ROLLS = 1

return {
  api_version = 1,

  on_death = function(context)
    context.world:generate_player_loot(EXTRA_ROLLS)
  end,
}
