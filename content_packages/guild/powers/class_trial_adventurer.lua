-- Adventurer. Rowan teaches how to read every later trial: leave a mark, stand in the green,
-- wait out a guard, and strike an opening.

-- @include guild/trial.inc

local GENTLY = { weight = 0.7, slower = 15 }

local function dodge()
  teach("Sparks on the floor show where I will hit. Be somewhere else.")
  if strike(disc(pupil(), 2), GENTLY) then
    hint("&eAny direction will do. Go as soon as you see it.")
  else
    teach("That's a Dodge. Now I am off balance, so hit me!")
    falter(40)
  end
end

local function haste()
  teach("Haste makes me quick, but I still run straight. Step to the side.")
  quicken(80)
  rush(pupil(), gap() + 3, 2, GENTLY)
end

local function resistance()
  teach("While I shimmer I have Resistance. Catch your breath in the green.")
  guard(0.5, 80)
  blessing(from_pupil(4, 20), 2, 80, { soothe(0.05) })
  pause(80)
end

local function find_the_green()
  teach("Sometimes the whole floor is the danger, and only the green is safe.")
  all_but(from_pupil(4, -90), 3, GENTLY)
end

return trial {
  greeting = {
    "New boots! I'm Rowan. Bring any weapon you like.",
    "Wear me down and you are an Adventurer. I'll tell you all that I am about to do.",
  },
  drills = { dodge, haste, resistance },
  turns = {
    { below = 0.5, line = "You learn fast. One more trick, and then all of it together.",
      drills = { find_the_green, resistance, dodge, haste } },
  },
  farewell = "Enough! You're an Adventurer. Five roads start here, and I'd try them all.",
}
