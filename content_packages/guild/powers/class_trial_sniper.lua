-- Sniper. Her shot grows with the range, and she cannot take it at all from close by.

-- @include guild/trial.inc

local LEAST_RANGE = 5

local function aimed_shot()
  teach("Aimed Shot. The further off you are, the more it hurts. Leave the line.")
  if gap() < LEAST_RANGE then
    teach("Too close! I can't draw a bead from here.")
    falter(30)
    withdraw(14)
  end
  strike(lane(me(), pupil(), 30, 2), { weight = 0.6 + gap() / 12, slower = 15 })
end

local function expose_weakness()
  teach("Expose Weakness: I study whoever stands still. Fidget.")
  local studied = pupil()
  strike(disc(studied, 2), { weight = 0.3, slower = 20, look = "END_ROD", brand(200) })
end

local function change_nests()
  teach("Never twice from the same nest. I shoot as soon as I'm settled.")
  dash(from_pupil(13, 70))
  strike(lane(me(), pupil(), 30, 1.5))
end

return trial {
  look = "END_ROD",
  greeting = { "Stay there. No, further. Further.", "Perfect." },
  drills = { expose_weakness, aimed_shot, change_nests },
  turns = {
    { below = 0.4, line = "Breathe out. Hold.", drills = { change_nests, aimed_shot, aimed_shot } },
  },
  farewell = "Good grouping. Take the long shot, and take your time over it.",
}
