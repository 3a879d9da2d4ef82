-- Rarely, a hit makes the boss cry for its mother and father, who come.

-- @include includes/company.inc

local CHANCE = 0.01

local BOSS_LINES = {
  "They started it!",
  "Now you're in trouble.",
  "Mum, not in front of the adventurers.",
}
local MOTHER = {
  file = "zombie_parents_mom.yml",
  lines = {
    "Who did this to my little maggot?",
    "Stand up straight and groan properly.",
    "I only just sewed that arm back on!",
  },
}
local FATHER = {
  file = "zombie_parents_dad.yml",
  lines = {
    "I was resting in peace.",
    "In my day we bit our own heroes.",
    "Listen to your mother.",
  },
}

return {
  api_version = 1,

  on_boss_damaged_by_player = function(context)
    if roll(CHANCE) then call_company(context, BOSS_LINES, { MOTHER, FATHER }) end
  end,

  on_exit_combat = hush,
  on_death = hush,
}
