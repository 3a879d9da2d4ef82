-- Shieldbearer. Two shields and two wards: she runs from one to the other, and the road between
-- is the danger.

-- @include guild/trial.inc

local wards_in_play = {}

local function manyfold_intercession()
  dismiss(wards_in_play)
  teach("Manyfold Intercession: I take the hits for both archers. Use that against me.")
  wards_in_play = call("archer", around(pupil(), 2, 6, 70))
  intercede(wards_in_play, 0.7)
  for _, place in ipairs(places_of(wards_in_play)) do
    rush(place, distance(me(), place), 3, { shove(0.7) })
  end
end

local function covering_wall()
  teach("The Covering Wall walks forward. Get out past its end.")
  local rows = {}
  for index, place in ipairs(along(me(), pupil(), 4, math.max(gap(), 4) / 3)) do
    rows[index] = bar(place, 90, 7, 2)
  end
  ripple(rows, 10, { slower = 15, shove(0.6) })
end

local function clap()
  close_in()
  teach("Two shields make a fine pair of cymbals. Get behind me.")
  strike(fan(me(), pupil(), 6, 8), { weight = 1.4, slow(30) })
  falter(30)
end

return trial {
  look = "ENCHANTED_HIT",
  greeting = { "They asked where I keep my sword.", "I had two friends and only two arms." },
  drills = { manyfold_intercession, covering_wall, clap },
  turns = {
    { below = 0.3, line = "My arms are going. That is when it counts.",
      first = function() barrier(5, 200) end, drills = { covering_wall, clap } },
  },
  farewell = "Take one of these. No, take both. You will find the friends.",
}
