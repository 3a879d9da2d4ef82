-- Answers each hit with a word, a puff and a sound.

---@type Power
return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    context.boss:send_message("&eStraw flies.")
    context.boss:spawn_particle_at_self("FLAME", 8)
    context.boss:play_sound_at_self("block.grass.break")
  end,
}
