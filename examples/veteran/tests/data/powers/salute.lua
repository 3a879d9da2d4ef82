return {
  api_version = 1,
  on_boss_damaged_by_player = function(context)
    context.player:send_message(context.player:get_victories() .. " victories? Show me.")
  end,
}
