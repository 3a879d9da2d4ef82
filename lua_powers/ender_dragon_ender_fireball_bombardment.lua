-- From the air, the dragon coughs its own fireballs at every player, in fits. Each leaves a cloud
-- of its breath.

-- @include includes/bombardment.inc

local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 100
local COUGH_INTERVAL_TICKS = 1
local COUGH_CHANCE = 0.1
local SPEED = 0.5

local function cough(context)
  if not roll(COUGH_CHANCE) then return end
  local mouth = context.boss:get_eye_location()
  for _, player in ipairs(volley_targets(context)) do
    context.boss:summon_projectile("DRAGON_FIREBALL", mouth, player, SPEED)
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, COUGH_INTERVAL_TICKS, cough)
