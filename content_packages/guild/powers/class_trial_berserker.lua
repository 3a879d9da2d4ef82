-- Berserker. All forward: she arrives from above, swings until she is spent, and has no guard.

-- @include guild/trial.inc

local function crater_leap()
  withdraw(7)
  teach("Crater Leap! I come down where you are standing. So don't be.")
  leap(pupil(), 3, { weight = 1.2, toss(0.6) })
end

local function rampage()
  teach("Rampage! Three swings and no manners. Let me tire, then pay me back.")
  quicken(120)
  for _ = 1, 3 do
    close_in()
    strike(fan(me(), pupil(), 5, 5))
  end
  falter(50)
end

local function war_cry()
  teach("Big breath... A War Cry clears the room. Back away.")
  strike(disc(me(), 4), { weight = 0.6, shove(1.2) })
end

return trial {
  look = "FLAME",
  greeting = {
    "I had a speech, but I got angry and ate it.",
    "Hit things. Get Fury. Hit more things.",
  },
  drills = { crater_leap, rampage, war_cry },
  turns = {
    { below = 0.4, line = "Oh, NOW I'm awake!", rest = 15, drills = { rampage, crater_leap } },
  },
  farewell = "Hah! Lovely. Go and be somebody else's problem.",
}
