-- Cleric. She shows what healing undoes, by making the pupil fight against it.

-- @include guild/trial.inc

local patient = {}

local function mend_wounds()
  teach("Mend undoes your work, unless three hits break my prayer.")
  if channel(70, 3) then mend(0.08) else falter(20) end
  strike(fan(me(), pupil(), 6, 5))
end

local function guardian_flight()
  teach("Guardian Flight takes me to whoever needs me. Don't stand between us.")
  if #living(patient) == 0 then patient = call("novice", from_pupil(5, 180)) end
  for _, place in ipairs(places_of(patient)) do
    rush(place, distance(me(), place), 3, { shove(0.6) })
  end
  for _, novice in ipairs(living(patient)) do soothe(0.5)(novice) end
end

local function sanctuary()
  teach("A Sanctuary is for anyone, even you. Go in, and stay until the light falls.")
  local ground = from_pupil(4, 90)
  blessing(ground, 3, 80, { soothe(0.04) })
  all_but(ground, 3, { slower = 20 })
end

return trial {
  look = "END_ROD",
  greeting = {
    "People think that healers are gentle.",
    "We just know exactly how much you can take.",
  },
  drills = { mend_wounds, guardian_flight, sanctuary },
  farewell = "There, nothing broken. Keep them standing, and they will do the rest.",
}
