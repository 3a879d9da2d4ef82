-- The boss leaves its bones where it dies, for two minutes.

local BONES_TICKS = 2400

return {
  api_version = 1,

  on_death = function(context)
    local grave = context.boss:get_location()
    context.world:place_temporary_block_at_location(grave, "BONE_BLOCK", BONES_TICKS, true)
  end,
}
