-- Now and then a hit makes the boss stand for ten seconds and light forty pyres around it.

-- @include includes/basics.inc
-- @include includes/pyre.inc

local CHANCE = 0.25
local GLOBAL_COOLDOWN_TICKS = 400
local PYRES = 40
local PYRE_INTERVAL_TICKS = 5
local SCATTER = 20
local RANGE = 30

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    context.boss:set_ai_enabled(false, PYRES * PYRE_INTERVAL_TICKS)

    local middle, centres = context.boss:get_location(), {}
    for index = 1, PYRES do centres[index] = random_spot_around(middle, SCATTER) end
    light_pyres(context, centres, PYRE_INTERVAL_TICKS, RANGE)
  end,
}
