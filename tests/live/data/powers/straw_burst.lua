-- Any hit is the last.

---@type Power
return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    context.event:set_damage_amount(1000)
  end,
}
