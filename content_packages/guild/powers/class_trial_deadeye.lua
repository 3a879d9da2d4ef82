-- Deadeye. She owns a single arrow. After each shot she has to go and fetch it.

-- @include guild/trial.inc

local function fetch(arrow)
  teach("...and now I have to go and get it. This is when people hit me.")
  guard(1.4, 70, "ANGRY_VILLAGER")
  boss:navigate_to_location(reachable(me(), arrow), 1, false, 70)
  wait(70)
end

local function one_perfect_shot()
  teach("One Perfect Shot. I follow you, I settle, I loose. Move when I settle.")
  plant(40)
  local aim = stalk(40)
  strike(lane(me(), aim, 34, 1.5), { weight = 2.2, slower = 5 })
  fetch(toward(aim, me(), -3))
end

local function spotters_mark()
  teach("Spotter's Mark covers a patch of ground. Be seen in it and I can't miss.")
  pool(disc(pupil(), 4), 100, { weight = 0, look = "END_ROD", brand(100) })
  wait(50)
end

local function ricochet()
  teach("Off the wall, for style. Watch the second line.")
  local cushion = reachable(me(), from_me(12, 50))
  local out = lane(me(), cushion, distance(me(), cushion), 1.5)
  local back = lane(cushion, pupil(), 30, 1.5)
  ripple({ out, back }, 10, { weight = 2, slower = 5 })
  fetch(pupil())
end

return trial {
  greeting = { "I bought one arrow, years ago.", "Haven't seen the need for another." },
  drills = { spotters_mark, one_perfect_shot },
  turns = {
    { below = 0.5, line = "Want to see a trick?",
      drills = { ricochet, spotters_mark, one_perfect_shot } },
  },
  farewell = "Keep the arrow. Wait for the shot that you can't miss.",
}
