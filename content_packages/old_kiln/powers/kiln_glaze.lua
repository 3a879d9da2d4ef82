-- The warden's glaze turns half of each hit, until enough hits have chipped it away.

local HITS_TO_CHIP = 5
local DAMAGE_LET_THROUGH = 0.5

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    local state = context.state
    state.hits = (state.hits or 0) + 1
    if state.hits > HITS_TO_CHIP then return end

    context.event:multiply_damage_amount(DAMAGE_LET_THROUGH)
    if state.hits == HITS_TO_CHIP then
      context.boss:send_message("&eThe glaze flakes away.")
    end
  end,
}
