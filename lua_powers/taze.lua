-- A strike shocks the player three times. Each shock slows them and jolts them away.

-- @include includes/basics.inc

local SHOCKS = 3
local SHOCK_INTERVAL_TICKS = 5
local JOLT_SPEED = 1
local HOP = em.create_vector(0, 0.5, 0)
local SLOWNESS_TICKS = 30
local SLOWNESS_AMPLIFIER = 5
local COOLDOWN_TICKS = 60
local GLOBAL_COOLDOWN_TICKS = 20

local function shock(context, player, source, shocks_left)
  local feet = player:get_location()
  if not player:is_alive() or feet.world ~= source.world then return end

  local on_the_spot = distance_between(source, feet) == 0
  player:set_velocity_vector(on_the_spot and HOP or towards(context, source, feet, JOLT_SPEED))
  player:apply_potion_effect("SLOWNESS", SLOWNESS_TICKS, SLOWNESS_AMPLIFIER)
  player:show_title("", "&eZap!", 0, SLOWNESS_TICKS, 0)

  if shocks_left == 1 then return end
  context.scheduler:run_after(SHOCK_INTERVAL_TICKS, function()
    shock(context, player, source, shocks_left - 1)
  end)
end

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end
    shock(context, context.player, context.boss:get_location(), SHOCKS)
  end,
}
