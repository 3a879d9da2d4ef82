-- Now and then a strike freezes the player where they stand.

local FROZEN_TICKS = 60
local SLOWNESS_AMPLIFIER = 5
local FROST_PER_TICK = 3
local COOLDOWN_TICKS = 300
local GLOBAL_COOLDOWN_TICKS = 60

local function frost_over(context, player)
  local frost = context.scheduler:run_every(1, function()
    player:add_visual_freeze_ticks(FROST_PER_TICK)
  end)
  context.scheduler:run_after(FROZEN_TICKS, function()
    context.scheduler:cancel_task(frost)
  end)
end

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    local cooldowns, player = context.cooldowns, context.player
    if not (cooldowns:local_ready() and cooldowns:global_ready()) then return end
    cooldowns:set_local(COOLDOWN_TICKS)
    cooldowns:set_global(GLOBAL_COOLDOWN_TICKS)

    player:apply_potion_effect("SLOWNESS", FROZEN_TICKS, SLOWNESS_AMPLIFIER)
    player:place_temporary_block("PACKED_ICE", FROZEN_TICKS, true)
    frost_over(context, player)
  end,
}
