-- Once it has seen a player, the boss looses an arrow that follows its mark every three seconds.

-- @include includes/basics.inc
-- @include includes/shooting.inc
-- @include includes/homing_arrow.inc

local SHOT_INTERVAL_TICKS = 60
local RANGE = 20
local BLOCKS_AHEAD = 2
local FLIGHT = { speed = 1, steer = 0.1, homing_ticks = 1200 }

local function shoot(context)
  local player = fighters_within(context, RANGE)[1]
  if not player then return end
  local way = towards(context, context.boss:get_location(), player:get_location(), 1)
  shoot_homing_arrow(context, muzzle(context, player, BLOCKS_AHEAD), player, FLIGHT, way)
end

return {
  api_version = 1,

  on_boss_target_changed = function(context)
    if context.state.shooting then return end
    context.state.shooting = true
    context.scheduler:run_every(SHOT_INTERVAL_TICKS, shoot)
  end,
}
