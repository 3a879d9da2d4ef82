-- Now and then a hit makes the boss stand still while lightning walks out towards each player.

-- @include includes/basics.inc
-- @include includes/lightning.inc

local COOLDOWN_TICKS = 400
local GLOBAL_COOLDOWN_TICKS = 100
local ROOTED_TICKS = 80
local RANGE = 20
local TICKS_PER_BLOCK = 5
local WARNING_TICKS = 40

-- The spots to strike, by their distance from the boss in whole blocks.
local function plan_steps(context)
  local origin, steps = context.boss:get_location(), {}
  for _, goal in ipairs(spots_of_players(context, RANGE)) do
    local way = towards(context, origin, goal, 1)
    for blocks = 1, math.max(1, distance_between(origin, goal)) do
      steps[blocks] = steps[blocks] or {}
      table.insert(steps[blocks], moved_along(origin, way, blocks))
    end
  end
  return steps
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end
    context.boss:set_ai_enabled(false, ROOTED_TICKS)
    for blocks, spots in ipairs(plan_steps(context)) do
      context.scheduler:run_after(blocks * TICKS_PER_BLOCK, function()
        call_lightning(context, spots, WARNING_TICKS)
      end)
    end
  end,
}
