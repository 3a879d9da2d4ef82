-- The boss's strikes make the player float up, and then fall.

local LEVITATION_TICKS = 100

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("LEVITATION", LEVITATION_TICKS)
  end,
}
