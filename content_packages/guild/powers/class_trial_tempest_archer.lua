-- Tempest Archer. Her arrow jumps from mark to mark, so she plants marks for it to jump between.

-- @include guild/trial.inc

local rods = {}

local function gale_mark()
  teach("Gale Mark: those beacons carry my shot. Each that you break is one line less.")
  dismiss(rods)
  rods = call("beacon", around(pupil(), 3, 6, 60), 260)
  strike(disc(pupil(), 2), { weight = 0.6, brand(100) })
end

local function cyclone_shot()
  teach("Cyclone Shot leaps from each to the next, and last of all to you.")
  local from, arcs = me(), {}
  local stops = places_of(rods)
  table.insert(stops, pupil())
  for index, stop in ipairs(stops) do
    arcs[index] = lane(from, stop, distance(from, stop) + 1, 2)
    from = stop
  end
  ripple(arcs, 8, { weight = 1.1, slower = 10 })
end

local function ride_the_gale()
  teach("The gale throws me, and thunder fills the hole that I leave.")
  local left_behind = me()
  meanwhile(function() strike(disc(left_behind, 4), { shove(1) }) end)
  leap(from_pupil(8, 110), 2)
  strike(lane(me(), pupil(), 18, 2))
end

return trial {
  look = "ELECTRIC_SPARK",
  greeting = { "Is your hair standing up?", "Good. Then I have your range." },
  drills = { gale_mark, cyclone_shot, ride_the_gale, cyclone_shot },
  rest = 30,
  farewell = "Earthed! Keep moving, keep them close together, and shoot only once.",
}
