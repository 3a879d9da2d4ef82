-- A hit makes the boss stand and read from its book, raising one of the dead every three seconds.
-- They crumble when the boss dies, or when the player who struck it dies or gets away.

local CHANT = "By the worm and the wet clay, by the nail and the lid, I call the roll of the "
  .. "buried. Up, you sleepers! Shake the roots from your ribs, for your rest is over... "

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    context.boss:start_zombie_necronomicon(context.player, CHANT)
  end,
}
