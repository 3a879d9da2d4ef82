-- Dreadnought. He stands like a ship at anchor and sends waves out through the floor.

-- @include guild/trial.inc

local function seismic_chain()
  teach("Seismic Chain spreads in rings. Out past the first, then back in behind it.")
  local centre = me()
  strike(disc(centre, 4), { toss(0.6) })
  all_but(centre, 4, { toss(0.6) })
end

local function iron_roar()
  teach("Iron Roar. My hull is shut and both broadsides are run out. Fore or aft!")
  guard(0.5, 80, "SMOKE")
  local port, starboard = from_me(1, 20), from_me(1, 200)
  strike(joined({ fan(me(), port, 10, 9), fan(me(), starboard, 10, 9) }), { weight = 1.2 })
end

local function bow_wave()
  teach("Under way. The wake spreads after I have passed.")
  local start, aim = me(), pupil()
  rush(aim, 10, 2)
  local wake = {}
  for index, place in ipairs(along(start, aim, 3, 3)) do wake[index] = disc(place, 3) end
  ripple(wake, 10, { weight = 0.8, toss(0.5) })
end

return trial {
  look = "SPLASH",
  greeting = {
    "Forty years at sea, and the land still moves for me.",
    "I have learned to aim it.",
  },
  drills = { seismic_chain, iron_roar },
  turns = {
    { below = 0.6, line = "Weigh anchor!", drills = { bow_wave, seismic_chain, iron_roar } },
  },
  farewell = "I strike my colours. Stand in their midst and let the ground do the running.",
}
