-- Warmonger. He starts a brawl for the joy of it, is strongest in a crowd, and spares nobody.

-- @include guild/trial.inc

local crowd = {}

local function challenge_all()
  teach("Challenge All! You, and you, and your dog! The more there are, the harder I hit.")
  crowd = call("hound", around(pupil(), 3, 7, 60), 260)
  local this_crowd = crowd
  empower(function() return 1 + 0.15 * #living(this_crowd) end, standing(crowd))
  leap(pupil(), 3, { shove(0.8) })
end

local function panic_engine()
  teach("Panic Engine! It sends everybody running. Let it clear the dogs for you.")
  local blast = disc(me(), 5)
  strike(blast, { weight = 1.2, shove(1.3), potion("NAUSEA", 80) })
  for _, hound in ipairs(living(crowd)) do
    if covers(blast, place_of(hound)) then dismiss({ hound }) end
  end
end

local function flying_furniture()
  teach("Stools! Tankards! I'm not aiming, so look where you step.")
  ripple(discs(scattered(pupil(), 5, 7), 2), 8, { weight = 0.8, slower = 10 })
  if #living(crowd) == 0 then
    teach("Where's everyone gone? It's no fun with two.")
    falter(40)
  end
end

return trial {
  look = "SMALL_FLAME",
  greeting = { "Did you spill my drink?", "Doesn't matter. EVERYBODY! THIS ONE SPILLED MY DRINK!" },
  drills = { challenge_all, panic_engine, flying_furniture },
  farewell = "Best night in years. Never fight one when you could be fighting nine.",
}
