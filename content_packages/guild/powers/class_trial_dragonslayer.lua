-- Dragonslayer. She wears the skull and plays the dragon, so that the pupil can learn to hunt one.

-- @include guild/trial.inc

local function breath()
  teach("A dragon breathes in before it breathes out. Get to its flank.")
  strike(fan(me(), pupil(), 15, 9), { weight = 1.2, look = "FLAME", ignite(40) })
  teach("And after the fire, the heart is bare. That is your moment.")
  falter(50)
end

local function stoop()
  teach("Scales turn everything while it flies. Watch the shadow, and save your bolts.")
  grow(1.8, 90)
  guard(0.4, 90, "SMOKE")
  leap(pupil(), 4, { weight = 1.3, look = "LARGE_SMOKE", shove(1.1) })
  strike(fan(me(), from_me(1, 180), 7, 7), { shove(0.9) })
end

local function heartpiercer()
  withdraw(12)
  teach("Now you are the dragon. Giant's Mark, and then Heartpiercer.")
  local function enlarge(player) player:set_scale(1.4, 60) end
  strike(disc(pupil(), 3), { weight = 0, look = "END_ROD", brand(80), enlarge })
  strike(lane(me(), pupil(), 32, 2), { weight = 1.6, weaken(60) })
end

return trial {
  greeting = {
    "This was Old Cinderjaw. He taught me all I know.",
    "Today I am him, and you are me.",
  },
  drills = { breath, stoop },
  turns = {
    { below = 0.55, line = "Change places.",
      drills = { heartpiercer, breath, heartpiercer, stoop } },
  },
  farewell = "Through the heart. Leave the small fry to others; you have bigger game.",
}
