-- Headsman. One slow, enormous stroke, and everything else is to get the pupil under it.

-- @include guild/trial.inc

local function condemn()
  teach("Condemned. The sign follows you. When it settles, leave.")
  strike(disc(stalk(40), 3), { weight = 0.4, brand(200), slow(30) })
end

local function final_stroke()
  teach("Final Stroke. You will have plenty of time. People waste it.")
  local stroke = { weight = is_branded() and 1.8 or 2, slower = 20 }
  if not strike(lane(me(), pupil(), gap() + 6, 4), stroke) then
    teach("Stuck in the floor. Go on, then.")
    falter(60)
  end
end

local function the_block()
  teach("Step up to the block. Then think better of it.")
  local block = reachable(pupil(), from_me(4))
  all_but(block, 2, { weight = 0.6, brand(200) })
  strike(lane(me(), block, 8, 3), { weight = 1.8, slower = 5 })
end

return trial {
  look = "SMOKE",
  greeting = { "...", "One stroke. More is unkind." },
  drills = { condemn, final_stroke },
  rest = 30,
  turns = {
    { below = 0.5, line = "It is time.", drills = { the_block, condemn, final_stroke } },
  },
  farewell = "Clean. Wait until they are half gone. Then once.",
}
