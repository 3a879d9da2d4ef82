-- Plaguebringer. All that he makes spreads: from patch to patch, and from his carriers.

-- @include guild/trial.inc

local SICKNESS = { weight = 0.4, slow(25), weaken(60) }

local function rotting_ground()
  teach("Rotting Ground spreads from its edge, toward you. Stay ahead of the outbreak.")
  local patch = pupil()
  for _ = 1, 4 do
    pool(disc(patch, 2), 90, SICKNESS)
    wait(30)
    patch = toward(patch, pupil(), 3)
  end
end

local function carriers()
  teach("These two are catching. Put them down at a distance, and avoid the remains.")
  for _, carrier in ipairs(call("bones", around(me(), 2, 2, 70), 200)) do
    meanwhile(function()
      outlast(standing({ carrier }), 200)
      pool(disc(place_of(carrier), 2), 80, SICKNESS)
    end)
  end
  pause(40)
end

local function miasma()
  teach("Miasma. Breathe in, please. Or be upwind, if you must.")
  strike(fan(me(), pupil(), gap() + 4, 9), { weight = 1.2, potion("POISON", 40), slow(30) })
end

local function quarantine()
  teach("Quarantine! One clean bed is left.")
  all_but(from_pupil(5, -70), 2, { weight = 1.2, weaken(100) })
end

return trial {
  look = "WITCH",
  greeting = { "And how long have you been feeling well?", "We can soon clear that up." },
  drills = { rotting_ground, carriers, miasma },
  turns = {
    { below = 0.4, line = "It has become an epidemic.",
      drills = { quarantine, rotting_ground, miasma } },
  },
  farewell = "A full recovery. Disappointing. Weaken them all, and let time be the poison.",
}
