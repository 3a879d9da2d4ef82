-- Now and then a hit makes the boss hang in the air and fill it with slow homing arrows.

-- @include includes/basics.inc
-- @include includes/shooting.inc
-- @include includes/homing_arrow.inc

local CHANCE = 0.25
local COOLDOWN_TICKS = 400
local LIFT_HEIGHT = 10
local VOLLEYS = 21
local VOLLEY_INTERVAL_TICKS = 10
local RANGE = 20
local FLIGHT = { speed = 0.5, steer = 0.2, homing_ticks = 200 }
local GLOW = { particle = "DRIPPING_WATER", amount = 30, x = 1, y = 1, z = 1 }

local function volley(context)
  context.boss:spawn_particle_at_self(GLOW)
  for _, player in ipairs(fighters_within(context, RANGE)) do
    shoot_homing_arrow(context, context.boss:get_eye_location(), player, FLIGHT)
  end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, COOLDOWN_TICKS)) then return end
    context.boss:set_ai_enabled(false, VOLLEYS * VOLLEY_INTERVAL_TICKS)
    lift_boss(context, LIFT_HEIGHT)
    repeat_times(context, VOLLEYS, VOLLEY_INTERVAL_TICKS, function() volley(context) end)
  end,
}
