-- Now and then a hit makes the boss stand for five seconds and call lightning down all around,
-- and on the players. It is safe from lightning while it stands.

-- @include includes/basics.inc
-- @include includes/lightning.inc

local CHANCE = 0.25
local GLOBAL_COOLDOWN_TICKS = 400
local STORM_TICKS = 100
local RANGE = 20
local STRAY_INTERVAL_TICKS = 2
local AIMED_INTERVAL_TICKS = 20
local WARNING_TICKS = 60

local function storm(context, tick)
  if tick % STRAY_INTERVAL_TICKS == 0 then
    local spot = random_spot_around(context.boss:get_location(), RANGE)
    call_lightning(context, { spot }, WARNING_TICKS)
  end
  if tick % AIMED_INTERVAL_TICKS == 0 then
    call_lightning(context, spots_of_players(context, RANGE), WARNING_TICKS)
  end
  if tick == STORM_TICKS then context.state.storming = false end
end

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if not (roll(CHANCE) and take_cooldowns(context, nil, GLOBAL_COOLDOWN_TICKS)) then return end
    context.state.storming = true
    context.boss:set_ai_enabled(false, STORM_TICKS)
    each_tick(context, STORM_TICKS, function(tick) storm(context, tick) end)
  end,

  on_boss_damaged = function(context)
    if context.state.storming and context.event.damage_cause == "LIGHTNING" then
      context.event:cancel_event()
    end
  end,
}
