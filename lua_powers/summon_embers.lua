-- Now and then a hit makes the boss stand and smoulder for three seconds, and then throw off ten
-- embers that fight beside it.

-- @include includes/wind_up.inc
-- @include includes/brood.inc

local CHANCE = 0.25
local COOLDOWN_TICKS = 400
local GLOBAL_COOLDOWN_TICKS = 300
local WIND_UP_TICKS = 60
local EMBER = "ember.yml"
local EMBERS = 10
local MOST_ALIVE = 100
local THROW_SPEED = 0.5
local FLAMES = { particle = "FLAME", amount = 10, x = 0.3, y = 1, z = 0.3, speed = 0.02 }

local function throw_embers(context)
  local brood = living_brood(context)
  for _ = 1, EMBERS do
    local ember = add_to_brood(context, brood, MOST_ALIVE, EMBER)
    if not ember then return end
    local x, z = random_spread(THROW_SPEED), random_spread(THROW_SPEED)
    ember:set_velocity_vector(em.create_vector(x, THROW_SPEED, z))
  end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (context.boss:is_ai_enabled() and roll(CHANCE)) then return end
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end
    wind_up(context, WIND_UP_TICKS, FLAMES, throw_embers)
  end,
}
