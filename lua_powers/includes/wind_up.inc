-- The pause before a big move, which is the players' warning.

-- @include basics.inc

-- Roots the boss for so long in a haze of `particle`, and then calls `finish(context)`.
local function wind_up(context, ticks, particle, finish)
  local boss = context.boss
  boss:set_ai_enabled(false, ticks)
  each_tick(context, ticks, function(tick)
    boss:spawn_particle_at_self(particle)
    if tick == ticks then finish(context) end
  end)
end
