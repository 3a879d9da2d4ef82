-- Slayer. He fights to a beat, and the last stroke of each bar is meant to finish.

-- @include guild/trial.inc

local function rhythm(beats)
  close_in()
  barrage(beats, 20, function(beat)
    boss:play_sound_at_self("BLOCK_NOTE_BLOCK_BASEDRUM")
    return bar(pupil(), beat % 2 == 0 and 60 or -60, 6, 1.5)
  end, { weight = 0.5 })
  local finisher = { weight = 1 + (1 - pupil_health()) }
  if not strike(disc(pupil(), 3), finisher) then falter(40) end
end

local function executioners_rhythm()
  teach("Executioner's Rhythm: left, right, and DOWN. Only the last one counts.")
  rhythm(2)
end

local function double_time()
  teach("Four small ones now. The last still comes last.")
  rhythm(4)
end

local function relentless_hunt()
  teach("A Relentless Hunt cuts you off. Change course when you see the lane.")
  withdraw(8)
  give(potion("GLOWING", 80))
  rush(foresee(20), 12, 2.5, { weight = 1.1 })
end

return trial {
  greeting = { "Anyone can start a fight.", "I am in the other end of the business." },
  drills = { executioners_rhythm, relentless_hunt },
  turns = {
    { below = 0.5, line = "Pick up the tempo.", drills = { double_time, relentless_hunt } },
  },
  farewell = "On the beat. Save your best for when they are already falling.",
}
