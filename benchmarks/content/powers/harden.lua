-- Every few seconds, a hit on the boss does half of its damage.

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not context.cooldowns:check_local("harden", 100) then return end
    context.event.multiply_damage_amount(0.5)
    context.boss:spawn_particle_at_self("CRIT")
  end,
}
