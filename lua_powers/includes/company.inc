-- Company that a boss calls in, and the small talk that follows.

-- @include basics.inc
-- @include brood.inc
-- @include speech.inc

local COMPANY = {
  MOST_ALIVE = 40,
  FIRST_WORD_TICKS = 20,
  TALK_INTERVAL_TICKS = 160,
  TALK_CHANCE = 0.5,
  LINE_TICKS = 60,
}

local function start_talking(context, boss_lines)
  local function maybe_say(speaker, lines)
    if roll(COMPANY.TALK_CHANCE) then say(context, speaker, lines, COMPANY.LINE_TICKS) end
  end

  context.scheduler:run_repeating(COMPANY.FIRST_WORD_TICKS, COMPANY.TALK_INTERVAL_TICKS, function()
    maybe_say(context.boss, boss_lines)
    for _, guest in ipairs(living_brood(context)) do
      maybe_say(guest, context.state.lines_of[guest.uuid])
    end
  end)
end

-- Each of `guests` is a boss `file`, with the `lines` that it speaks.
local function call_company(context, boss_lines, guests)
  local state, brood = context.state, living_brood(context)
  if not state.lines_of then
    state.lines_of = {}
    start_talking(context, boss_lines)
  end
  for _, guest in ipairs(guests) do
    local summon = add_to_brood(context, brood, COMPANY.MOST_ALIVE, guest.file)
    if summon then state.lines_of[summon.uuid] = guest.lines end
  end
end
