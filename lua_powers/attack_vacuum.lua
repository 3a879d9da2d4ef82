-- The boss's strikes pull the player towards it.

local SPEED = 1

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    local player = context.player
    player:set_velocity_vector(context.vectors:get_vector_between_locations(
      player, context.boss, { normalize = true, multiplier = SPEED }
    ))
  end,
}
