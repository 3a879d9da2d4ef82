-- The boss's strikes make the player's view swim.

local NAUSEA_TICKS = 200

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("NAUSEA", NAUSEA_TICKS)
  end,
}
