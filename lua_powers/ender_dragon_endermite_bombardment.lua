-- From the air, the dragon sheds endermites, which drift down and join the fight.

-- @include includes/bombardment.inc
-- @include includes/brood.inc

local COOLDOWN_TICKS = 2400
local GLOBAL_COOLDOWN_TICKS = 600
local SHED_INTERVAL_TICKS = 1
local ENDERMITE = "binder_of_worlds_phase_1_endermite_reinforcement.yml"
local MOST_ALIVE = 200
local DROP = 4
local SPREAD = 1
local DRIFT_TICKS = 100

local function shed(context)
  local brood = context.state.brood or living_brood(context)
  -- Counting heads takes a call for each, so it waits until they may be too many.
  if #brood >= MOST_ALIVE then brood = living_brood(context) end
  for _, point in ipairs(under_wings(context, DROP, SPREAD)) do
    if #brood >= MOST_ALIVE then return end
    local endermite = context.world:spawn_reinforcement_at_location(ENDERMITE, point)
    if endermite then
      endermite:apply_potion_effect("SLOW_FALLING", DRIFT_TICKS)
      table.insert(brood, endermite)
    end
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, SHED_INTERVAL_TICKS, shed)
