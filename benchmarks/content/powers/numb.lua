-- Every few seconds, the boss's strike slows its victim.

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not context.cooldowns:check_local("numb", 100) then return end
    context.player:apply_potion_effect("SLOWNESS", 40, 0)
  end,
}
