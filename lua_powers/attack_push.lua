-- Now and then a strike throws the player away from the boss.

local SPEED = 3
local GLOBAL_COOLDOWN_TICKS = 200

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not context.cooldowns:global_ready() then return end
    context.cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)

    local player = context.player
    player:set_velocity_vector(context.vectors:get_vector_between_locations(
      context.boss, player, { normalize = true, multiplier = SPEED }
    ))
  end,
}
