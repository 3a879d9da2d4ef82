-- Raincaller. She shoots at the sky, and gives the forecast.

-- @include guild/trial.inc

local function showers()
  teach("Scattered showers, heaviest where you are. Look for a dry patch.")
  ripple(discs(scattered(pupil(), 7, 7), 2), 7, { weight = 0.7, slower = 10 })
end

local function storm_mark()
  teach("A Storm Mark, with an Arrow Storm to follow. Leave the district.")
  local district = disc(pupil(), 5)
  strike(district, { weight = 0, look = "END_ROD", brand(120) })
  pool(district, 80, { weight = 0.5 })
  wait(60)
end

local function cold_front()
  teach("A front is moving in from my side. It is narrow; go round.")
  local bands = {}
  for index, place in ipairs(along(from_pupil(6), pupil(), 4, 3)) do
    bands[index] = bar(place, 90, 8, 3)
  end
  ripple(bands, 10, { slower = 15 })
end

local function cloudburst()
  teach("Rain everywhere, with one bright interval.")
  all_but(from_pupil(6, math.random(360)), 2, { weight = 1.4 })
end

return trial {
  look = "SPLASH",
  greeting = {
    "You didn't bring a hat.",
    "I don't aim at people. I aim at places with people in.",
  },
  drills = { showers, storm_mark, cold_front },
  turns = {
    { below = 0.45, line = "The outlook is worsening.",
      drills = { cloudburst, showers, cold_front } },
  },
  farewell = "Clearing by evening. Wait until they bunch up, then let it pour.",
}
