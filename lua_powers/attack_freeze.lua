-- Now and then a strike freezes the player where they stand.

-- @include includes/basics.inc

local FROZEN_TICKS = 60
local SLOWNESS_AMPLIFIER = 5
local FROST_PER_TICK = 3
local COOLDOWN_TICKS = 300
local GLOBAL_COOLDOWN_TICKS = 60

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end

    local player = context.player
    player:apply_potion_effect("SLOWNESS", FROZEN_TICKS, SLOWNESS_AMPLIFIER)
    player:place_temporary_block("PACKED_ICE", FROZEN_TICKS, true)
    each_tick(context, FROZEN_TICKS, function()
      player:add_visual_freeze_ticks(FROST_PER_TICK)
    end)
  end,
}
