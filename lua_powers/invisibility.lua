-- The boss cannot be seen, though what it wears and holds can.

local ENDLESS = -1

return {
  api_version = 1,

  on_spawn = function(context)
    context.boss:apply_potion_effect("INVISIBILITY", ENDLESS)
  end,
}
