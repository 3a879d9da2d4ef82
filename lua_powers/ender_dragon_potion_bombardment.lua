-- From the air, the dragon showers the ground with splash potions. As in EliteMobs their effects
-- last no time at all; give EFFECT_TICKS a value to make them bite.

-- @include includes/bombardment.inc

local COOLDOWN_TICKS = 600
local GLOBAL_COOLDOWN_TICKS = 100
local SHOWER_INTERVAL_TICKS = 1
local POTIONS = 5
local DROP = 1
local SCATTER_SPEED = 0.5
local EFFECTS = { "SLOWNESS", "STRENGTH" }
local EFFECT_AMPLIFIER = 1
local EFFECT_TICKS = 0

local function shower(context)
  local belly = context.boss:get_location():add(0, -DROP, 0)
  for _ = 1, POTIONS do
    local effect = EFFECTS[math.random(#EFFECTS)]
    context.world:spawn_splash_potion_at_location(belly, {
      velocity = em.create_vector(random_spread(SCATTER_SPEED), 0, random_spread(SCATTER_SPEED)),
      effects = { { type = effect, amplifier = EFFECT_AMPLIFIER, duration = EFFECT_TICKS } },
    })
  end
end

return bombardment(COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS, SHOWER_INTERVAL_TICKS, shower)
