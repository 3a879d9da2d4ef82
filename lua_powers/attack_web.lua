-- A strike catches the player in a cobweb, and the boss hurries in while it holds.

-- @include includes/basics.inc

local WEB_TICKS = 60
local SPEED_AMPLIFIER = 2
local COOLDOWN_TICKS = 60
local GLOBAL_COOLDOWN_TICKS = 20

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    if not take_cooldowns(context, COOLDOWN_TICKS, GLOBAL_COOLDOWN_TICKS) then return end
    context.player:place_temporary_block("COBWEB", WEB_TICKS, true)
    context.boss:apply_potion_effect("SPEED", WEB_TICKS, SPEED_AMPLIFIER)
  end,
}
