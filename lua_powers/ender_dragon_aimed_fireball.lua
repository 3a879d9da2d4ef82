-- From the air, the dragon spits a heavy fireball at every player, once a second.

-- @include includes/bombardment.inc

local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 100
local SHOT_INTERVAL_TICKS = 20
local SPEED = 0.5
local FIREBALL = { yield = 5 }

local function spit(context)
  local boss = context.boss
  for _, player in ipairs(fighters_in_range(context)) do
    boss:summon_projectile("FIREBALL", boss:get_eye_location(), player, SPEED, FIREBALL)
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, SHOT_INTERVAL_TICKS, spit)
