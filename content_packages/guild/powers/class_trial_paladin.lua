-- Paladin. She decides where the fight happens: she draws the pupil in, throws them off, and
-- rides them down.

-- @include guild/trial.inc

local function provoke()
  teach("Provoke! I call you onto my shield. Go round it: my back is bare.")
  strike(fan(me(), pupil(), 12, 6), { weight = 0.4, haul(0.9) })
  guard(frontal(0.4), 60)
  pause(60)
end

local function repulse()
  close_in()
  teach("Too close. Back off before I Repulse you.")
  strike(disc(me(), 4), { shove(1.1) })
end

local function divine_steed()
  withdraw(9)
  teach("A Divine Steed does not swerve. Clear the lane.")
  rush(pupil(), 14, 3, { weight = 1.3, shove(0.8) })
  falter(30)
end

local function joust()
  teach("There and back again. Do not relax after the first pass.")
  for _ = 1, 2 do rush(pupil(), gap() + 6, 3, { shove(0.8) }) end
  falter(40)
end

return trial {
  look = "WAX_ON",
  greeting = { "A Paladin is the one they are all looking at.", "So look at me." },
  drills = { provoke, repulse, divine_steed },
  turns = {
    { below = 0.45, line = "You hold up well. To the lists!",
      drills = { joust, repulse, provoke } },
  },
  farewell = "I yield. Go and stand between somebody and the worst day of their life.",
}
