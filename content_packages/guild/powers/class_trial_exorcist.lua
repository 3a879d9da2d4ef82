-- Exorcist. He drives things out of the pupil, and heals by the same stroke that harms.

-- @include guild/trial.inc

local haunts = {}

local function draw_them_out()
  teach("There, that's what was riding you. Put them down, or I will, with you beside them.")
  haunts = call("shade", around(pupil(), 3, 3, 60), 240)
  pause(50)
end

local function banish()
  local circles = discs(places_of(haunts), 3)
  table.insert(circles, disc(me(), 3))
  teach("Banish! Stand clear of me, and of anything that I am banishing.")
  ripple(circles, 15, { slower = 10, shove(1), weaken(60) })
  dismiss(haunts)
end

local function smite_and_succor()
  teach("Smite and Succor: the bolt is for you, and the good of it is for me.")
  for _ = 1, 2 do strike(disc(pupil(), 2), { weight = 1.2, drain(0.04) }) end
end

local function circle_of_salt()
  teach("Inside the salt, and do not break the circle.")
  local salt = from_pupil(4, 60)
  for _ = 1, 2 do all_but(salt, 2, { weight = 0.8, look = "SOUL" }) end
end

return trial {
  look = "SOUL_FIRE_FLAME",
  greeting = { "Hold still. You have something on you.", "Several somethings." },
  drills = { draw_them_out, banish, smite_and_succor },
  turns = {
    { below = 0.45, line = "The big one is coming loose.",
      drills = { circle_of_salt, smite_and_succor, draw_them_out, banish } },
  },
  farewell = "Clean as a plate. Sometimes the best medicine is hitting the illness.",
}
