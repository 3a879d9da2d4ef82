-- The course of a trial: a greeting, then drills in turn, until the instructor yields.
--
-- An instructor's power includes this file alone, and returns `trial { ... }`. A drill is a plain
-- function that reads from top to bottom, since whatever takes time waits until it is over.

-- @include timeline.inc
-- @include speech.inc
-- @include places.inc
-- @include shapes.inc
-- @include blows.inc
-- @include effects.inc
-- @include footwork.inc
-- @include stances.inc
-- @include assistants.inc

local REST_TICKS = 40
local LINE_TICKS = 30
-- An interrupt ends one drill in so long at most, or some forms would never see one finish.
local POISE_TICKS = 200

local function wait_for_a_pupil()
  while not find_pupil() do wait(20) end
end

-- The keys of `plan`:
--   look      the particle of its warnings
--   greeting  the lines that open the trial
--   habit     a function that starts after the greeting, and runs beside the drills
--   drills    the functions that it goes through, in order and over again
--   rest      the ticks of plain sparring between two drills, give or take a half
--   turns     by falling health: { below, line, first, drills, rest, at_once }. `first` runs once.
--             A turn waits for the drill under way, unless it comes `at_once`
--   farewell  the line with which it yields
local function trial(plan)
  local drills, rest, last_drill = plan.drills, plan.rest or REST_TICKS, 0
  local turns, turns_taken = plan.turns or {}, 0
  local is_poised = lasting(0)

  local function due_turn()
    local turn = turns[turns_taken + 1]
    return turn and health() < turn.below and turn or nil
  end

  local function is_urgent()
    local turn = turns[turns_taken + 1]
    return turn and turn.at_once and due_turn()
  end

  local function take(turn)
    turns_taken, rest = turns_taken + 1, turn.rest or rest
    if turn.drills then drills, last_drill = turn.drills, 0 end
    say(turn.line)
    if not turn.at_once then pause(LINE_TICKS) end
    if turn.first then turn.first() end
  end

  local function drill_on()
    while true do
      wait_for_a_pupil()
      while due_turn() do take(due_turn()) end
      last_drill = last_drill % #drills + 1
      drills[last_drill]()
      wait(rest * (0.5 + math.random()))
    end
  end

  local function open()
    wait_for_a_pupil()
    for _, line in ipairs(plan.greeting) do
      say(line)
      pause(LINE_TICKS)
    end
    if plan.habit then meanwhile(plan.habit) end
    lead_with(drill_on)
  end

  return {
    api_version = 1,

    on_spawn = function(context)
      begin(context, plan.look)
      meanwhile(open)
    end,

    on_game_tick = function()
      local interrupted = was_interrupted()
      if interrupted then shake_off_minions() end
      if interrupted and is_leading() and not is_poised() then
        hint("&aInterrupted!")
        is_poised = lasting(POISE_TICKS)
        lead_with(drill_on, rest)
      elseif is_leading() and is_urgent() then
        lead_with(drill_on)
      end
      advance()
    end,

    on_boss_damaged_by_player = function(context)
      meet_hit(context.event, context.player)
    end,

    on_reinforcement_damaged_by_player = function(context)
      meet_hit_on_assistant(context.event)
    end,

    on_death = function()
      say(plan.farewell)
    end,
  }
end
