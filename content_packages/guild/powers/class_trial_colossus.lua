-- Colossus. Very few blows, each with a very long wind-up, during which nothing moves it.

-- @include guild/trial.inc

local function worldbreaker()
  teach("Worldbreaker. I lift... for a long time. Use all of it... to leave.")
  guard(0.4, 80)
  strike(disc(pupil(), 6), { weight = 2, slower = 25, toss(0.7) })
  teach("Immovable... only while I lift. Now I am... just tired.")
  falter(70)
end

local function rockfall()
  teach("What went up... comes down. In pieces.")
  ripple(discs(scattered(pupil(), 4, 6), 2), 15, { slower = 10 })
end

local function one_step()
  teach("I shall take... a step.")
  leap(from_me(math.min(gap(), 7)), 4, { weight = 1.4, shove(1) })
end

return trial {
  look = "LARGE_SMOKE",
  greeting = { "Good... morning.", "Small things hurry. I arrive... regardless." },
  habit = function() boss:apply_potion_effect("SLOWNESS", -1, 2) end,
  drills = { worldbreaker, rockfall, one_step },
  rest = 50,
  turns = {
    { below = 0.3, line = "Ah. An... avalanche.", rest = 20, drills = { rockfall, worldbreaker } },
  },
  farewell = "Worn down... like all mountains. Plant your feet. Take... your time.",
}
