-- A landed power: one that the dragon uses on the ground, and that keeps it there. No other mob
-- ever uses one.

-- @include dragon.inc

local LANDED = {
  LOOK_INTERVAL_TICKS = 10,
  HELD_PHASE = "SEARCH_FOR_BREATH_ATTACK_TARGET",
  PHASES = {
    BREATH_ATTACK = true,
    ROAR_BEFORE_ATTACK = true,
    SEARCH_FOR_BREATH_ATTACK_TARGET = true,
  },
}

-- Calls `step(tick)` on each of the next `ticks` ticks, during which the dragon stays down.
local function stay_landed(context, ticks, step)
  each_tick(context, ticks, function(tick)
    context.boss:set_ender_dragon_phase(LANDED.HELD_PHASE)
    step(tick)
  end)
end

-- The hooks of a power that calls `start(context)` when the dragon is down and rested.
local function landed_power(cooldown_ticks, global_cooldown_ticks, start)
  return watching_power(LANDED.LOOK_INTERVAL_TICKS, function(context)
    if not LANDED.PHASES[context.boss:get_ender_dragon_phase()] then return end
    if take_cooldowns(context, cooldown_ticks, global_cooldown_ticks) then start(context) end
  end)
end
