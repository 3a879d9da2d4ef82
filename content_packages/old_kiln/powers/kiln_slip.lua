-- Wet clay clings to whoever an unfired hand strikes.

local SLOWNESS_TICKS = 40

return {
  api_version = 1,

  on_player_damaged_by_boss = function(context)
    context.player:apply_potion_effect("SLOWNESS", SLOWNESS_TICKS)
    context.player:play_sound_at_entity("BLOCK_MUD_STEP")
  end,
}
