-- From the air, the dragon pours a stream of arrows at every player.

-- @include includes/bombardment.inc

local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 100
local SHOT_INTERVAL_TICKS = 1
local SPEED = 2
local AIM_HEIGHT = 1
local AIM_ERROR = 0.5
local ARROW = { gravity = false, duration = 80 }

local function shoot(context)
  local boss = context.boss
  local mouth = boss:get_eye_location()
  for _, player in ipairs(volley_targets(context)) do
    local aim = player:get_location():add(
      random_spread(AIM_ERROR), AIM_HEIGHT + random_spread(AIM_ERROR), random_spread(AIM_ERROR)
    )
    boss:summon_projectile("ARROW", mouth, aim, SPEED, ARROW)
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, SHOT_INTERVAL_TICKS, shoot)
