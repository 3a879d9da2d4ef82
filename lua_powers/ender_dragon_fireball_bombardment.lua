-- The dragon drops heavy fireballs from under both wings, carpeting the ground along its flight.

-- @include includes/bombardment.inc

local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 100
local DROP_INTERVAL_TICKS = 10
local DROP = 4
local SPREAD = 3
local SPEED = 0.5
local FIREBALL = { spawn_at_origin = true, yield = 5 }

local function drop(context)
  for _, point in ipairs(under_wings(context, DROP, SPREAD)) do
    context.boss:summon_projectile("FIREBALL", point, shifted(point, 0, -1, 0), SPEED, FIREBALL)
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, DROP_INTERVAL_TICKS, drop)
