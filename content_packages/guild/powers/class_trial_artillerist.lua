-- Artillerist. Quantity: bursts of oddly tipped bolts, for as long as the crates hold out.

-- @include guild/trial.inc

local TIPS = { slow(40), weaken(60), brand(60), ignite(40) }

local magazine = 4

local function odd_tip(player)
  TIPS[math.random(#TIPS)](player)
end

local function repeater_burst()
  teach("Repeater Burst! It tracks you, so keep running the same way round.")
  local function bolt() return lane(me(), pupil(), 24, 1.5) end
  barrage(magazine, 10, bolt, { weight = 0.5, odd_tip })
  magazine = 4
end

local function quickload_cache()
  teach("A Quickload Cache. Smash it before I get there, or the next burst doubles.")
  local cache = call("crate", from_me(7, 80), 100)
  pause(60)
  for _, place in ipairs(places_of(cache)) do
    dash(place)
    magazine = 8
  end
  if #living(cache) == 0 then falter(40) end
  dismiss(cache)
end

local function traverse()
  teach("Traversing left to right! Get behind the sweep.")
  ripple(lanes(me(), { -40, -20, 0, 20, 40 }, 22, 1.5), 8, { weight = 0.6, slower = 5, odd_tip })
end

return trial {
  look = "FIREWORK",
  greeting = { "WHAT? SPEAK UP!", "I DON'T KNOW WHAT'S ON THE BOLTS EITHER! THEY COME MIXED!" },
  drills = { repeater_burst, traverse, quickload_cache },
  rest = 30,
  farewell = "CEASE FIRE! YOU'LL DO! IF IN DOUBT, SEND MORE!",
}
