-- Now and then a hit makes the boss stand in a column of fire that spreads to five blocks around.

-- @include includes/basics.inc
-- @include includes/pyre.inc

local CHANCE = 0.25
local COOLDOWN_TICKS = 400
local GLOBAL_COOLDOWN_TICKS = 300
local RANGE = 10

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, COOLDOWN_TICKS)) then return end
    -- It holds the boss's other powers back, but does not wait for them.
    context.cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)
    context.boss:set_ai_enabled(false, PYRE_TICKS)
    light_pyres(context, { context.boss:get_location() }, 0, RANGE)
  end,
}
