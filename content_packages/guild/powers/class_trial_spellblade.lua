-- Spellblade. Cuts joined by blinks, each from a new side.

-- @include guild/trial.inc

local function cut_from(degrees)
  blink(from_pupil(3, degrees))
  return strike(fan(me(), pupil(), 6, 4), { weight = 0.9, potion("MINING_FATIGUE", 30) })
end

local function aether_blade()
  teach("Aether Blade: from your left, and then from behind. Listen for the blink.")
  cut_from(90)
  cut_from(180)
end

local function warcasting()
  teach("Warcasting. For five breaths I am faster, harder and warded. Only survive.")
  empower(1.3, 110)
  guard(0.6, 110)
  for _ = 1, 3 do rush(pupil(), gap() + 4, 2, { weight = 0.8 }) end
  teach("And it is spent.")
  falter(60)
end

local function five_pointed_star()
  teach("Five cuts make a star. It has a hollow heart, and an outside.")
  local points, cuts = around(from_pupil(2), 5, 7, 36), {}
  for index = 1, 5 do
    cuts[index] = lane(points[index * 2 % 5 + 1], points[(index + 1) * 2 % 5 + 1], 13.3, 1.5)
  end
  ripple(cuts, 6, { slower = 15 })
  blink(points[1])
end

return trial {
  look = "END_ROD",
  greeting = { "A sword is a spell with one word.", "I have been working on the pronunciation." },
  drills = { aether_blade, warcasting },
  turns = {
    { below = 0.5, line = "My signature.",
      drills = { five_pointed_star, aether_blade, warcasting } },
  },
  farewell = "Elegant. Cut them off in the middle of their sentence.",
}
