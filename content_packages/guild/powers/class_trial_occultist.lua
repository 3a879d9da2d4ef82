-- Occultist. She does little harm at once. She makes the pupil less, and keeps at it.

-- @include guild/trial.inc

local function umbral_lance()
  teach("Umbral Lance takes the strength from your arm. It comes out of my shadow.")
  local shadow = from_me(3, 120)
  strike(lane(shadow, pupil(), 24, 2), { weaken(100) })
end

local function occult_sight()
  teach("Occult Sight. That eye looks wherever you go, until you put it out.")
  local eye = call("urn", from_pupil(6, 70), 200)
  every(55, standing(eye), function()
    for _, place in ipairs(places_of(eye)) do
      strike(fan(place, pupil(), 12, 5), { weight = 0.4, look = "END_ROD", brand(100) })
    end
  end)
  outlast(standing(eye), 110)
end

local function your_own_shadow()
  teach("Your shadow is mine now. It bites wherever you have just been.")
  barrage(3, 25, function() return disc(pupil(), 2) end, { weight = 0.7, potion("DARKNESS", 40) })
end

return trial {
  look = "SQUID_INK",
  greeting = { "There are books that one is told not to read.", "They are much the best ones." },
  drills = { umbral_lance, occult_sight, umbral_lance },
  turns = {
    { below = 0.5, line = "Turn down the lamp.",
      drills = { your_own_shadow, umbral_lance, occult_sight } },
  },
  farewell = "You looked, and did not blink. Why grow stronger, when they can grow weaker?",
}
