-- Now and then a hit makes the boss stand and call for three seconds. Ten of the returned rise
-- under its feet, and it hops clear of them.

-- @include includes/wind_up.inc
-- @include includes/brood.inc

local CHANCE = 0.25
local GLOBAL_COOLDOWN_TICKS = 400
local WIND_UP_TICKS = 60
local THE_RETURNED = "the_returned.yml"
local RISERS = 10
local MOST_ALIVE = 100
local HOP_SPEED = 0.5
local SOULS = { particle = "SOUL", amount = 5, x = 1, y = 0.1, z = 1, speed = 0.03 }

local function raise_the_returned(context)
  local brood = living_brood(context)
  for _ = 1, RISERS do add_to_brood(context, brood, MOST_ALIVE, THE_RETURNED) end
  local x, z = random_spread(HOP_SPEED), random_spread(HOP_SPEED)
  context.boss:set_velocity_vector(em.create_vector(x, HOP_SPEED, z))
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (context.boss:is_ai_enabled() and roll(CHANCE)) then return end
    if not take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS) then return end
    wind_up(context, WIND_UP_TICKS, SOULS, raise_the_returned)
  end,
}
