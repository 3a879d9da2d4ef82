-- The boss jumps higher, and falls further without harm.

local ENDLESS = -1
local JUMP_AMPLIFIER = 3

return {
  api_version = 1,

  on_spawn = function(context)
    context.boss:apply_potion_effect("JUMP_BOOST", ENDLESS, JUMP_AMPLIFIER)
  end,
}
