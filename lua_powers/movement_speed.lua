-- The boss moves faster.

local SPEED_TICKS = 100000
local SPEED_AMPLIFIER = 1

local function speed_up(context)
  context.boss:apply_potion_effect("SPEED", SPEED_TICKS, SPEED_AMPLIFIER)
end

return {
  api_version = 1,

  on_spawn = function(context)
    context.scheduler:run_after(1, speed_up)
  end,
}
