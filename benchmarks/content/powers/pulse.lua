-- The typical tick hook: it keeps a count, reads its boss, and now and then does something.

return {
  api_version = 1,

  on_game_tick = function(context)
    local state = context.state
    state.ticks = (state.ticks or 0) + 1
    local boss = context.boss
    if not boss:is_alive() then return end
    local at = boss:get_location()
    if boss.health / boss.maximum_health < 0.5 and context.cooldowns:check_local("pulse", 20) then
      context.world:play_sound_at_location(at, "block.note_block.bass", 1, 1)
    end
  end,
}
