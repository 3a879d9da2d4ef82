-- At every ninth hit the boss turns ghostly and glides to a spot nearby. It cannot be hurt on the
-- way.

return {
  api_version = 1,

  on_boss_damaged = function(context)
    context.boss:handle_spirit_walk_damage(context.event.damage_cause)
  end,
}
