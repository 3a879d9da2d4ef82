-- Lightning that gives players time to step aside.

-- @include basics.inc

local SPARK_INTERVAL_TICKS = 10
local SPARKS = { particle = "CRIT", amount = 10, x = 0.5, y = 1.5, z = 0.5 }

-- Sparks mark each of the spots until the bolts fall.
local function call_lightning(context, spots, warning_ticks)
  local world = context.world
  repeat_times(context, warning_ticks / SPARK_INTERVAL_TICKS, SPARK_INTERVAL_TICKS, function()
    for _, spot in ipairs(spots) do world:spawn_particle_at_location(spot, SPARKS) end
  end)
  context.scheduler:run_after(warning_ticks, function()
    for _, spot in ipairs(spots) do world:strike_lightning_at_location(spot) end
  end)
end

local function spots_of_players(context, range)
  local spots = {}
  for index, player in ipairs(context.boss:get_nearby_players(range)) do
    spots[index] = player:get_location()
  end
  return spots
end
