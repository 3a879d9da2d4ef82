-- While it has a target, a monster sends slow fireballs that follow each player nearby. Hit one,
-- and it goes after the boss instead.

local SPEED = 0.5

return {
  api_version = 1,

  on_boss_target_changed = function(context)
    context.boss:start_tracking_fireball_system(SPEED)
  end,
}
