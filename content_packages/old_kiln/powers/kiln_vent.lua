-- Every few seconds the warden stops, draws breath, and scalds everyone who is still close.

local INTERVAL_TICKS = 120
local WARNING_TICKS = 30
local RADIUS = 4
local THROW = { normalize = true, multiplier = 0.8, offset = { y = 0.4 } }

local function vent(context)
  local boss = context.boss
  for _, player in ipairs(boss:get_nearby_players(RADIUS)) do
    player:deal_damage_from_boss(1)
    player:set_velocity_vector(context.vectors:get_vector_between_locations(boss, player, THROW))
  end
end

local function draw_breath(context)
  context.boss:send_message("&cThe warden draws a long, hissing breath.")
  context.boss:set_ai_enabled(false, WARNING_TICKS)
  context.scheduler:run_after(WARNING_TICKS, vent)
end

return {
  api_version = 1,

  on_spawn = function(context)
    context.scheduler:run_repeating(INTERVAL_TICKS / 2, INTERVAL_TICKS, draw_breath)
  end,
}
