-- Now and then a hit makes sparks fly where each player stands. Lightning follows in three seconds.

-- @include includes/basics.inc
-- @include includes/lightning.inc

local GLOBAL_COOLDOWN_TICKS = 300
local RANGE = 20
local WARNING_TICKS = 60

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS) then return end
    call_lightning(context, spots_of_players(context, RANGE), WARNING_TICKS)
  end,
}
