-- Every few seconds the warden stops, draws breath, and scalds everyone who is still close.

-- @include parts/kiln_telegraphs.inc

local INTERVAL_TICKS = 120
local WARNING_TICKS = 30
local RADIUS = 4
local THROW = { normalize = true, multiplier = 0.8, offset = { y = 0.4 } }

local function vent(context)
  local boss = context.boss
  boss:play_sound_at_self("BLOCK_FIRE_EXTINGUISH")
  for _, player in ipairs(fighters_within(context, RADIUS)) do
    player:deal_damage_from_boss(1)
    player:set_velocity_vector(context.vectors:get_vector_between_locations(boss, player, THROW))
  end
end

local function draw_breath(context)
  say(context, "&cThe warden draws a long, hissing breath.")
  context.boss:set_ai_enabled(false, WARNING_TICKS)
  telegraph(context, circle_at(context.boss:get_location(), RADIUS), "CLOUD", WARNING_TICKS, vent)
end

return {
  api_version = 1,

  on_spawn = function(context)
    say(context, "&cIts shell splits, and the heat pours out.")
    context.scheduler:run_repeating(INTERVAL_TICKS / 2, INTERVAL_TICKS, draw_breath)
  end,
}
