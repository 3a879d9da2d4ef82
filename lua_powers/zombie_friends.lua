-- Once in its life, and rarely, a hit makes the boss call two friends.

-- @include includes/company.inc

local CHANCE = 0.01

local BOSS_LINES = {
  "Lads! Over here!",
  "I told you I had friends.",
  "Three against you. Count them.",
}
local FRIEND = {
  file = "zombie_friends_friend.yml",
  lines = {
    "Is this the one?",
    "You said there'd be brains.",
    "We go way back. Same graveyard.",
    "Nobody hits him but us.",
  },
}

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if context.state.called or not roll(CHANCE) then return end
    context.state.called = true
    call_company(context, BOSS_LINES, { FRIEND, FRIEND })
  end,

  on_exit_combat = hush,
  on_death = hush,
}
