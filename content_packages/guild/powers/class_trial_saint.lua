-- Saint. He keeps his one Miracle for whoever first comes near to death, friend or foe.

-- @include guild/trial.inc

local miracle_spent = false

local function watch_over_the_pupil()
  every(10, function() return not miracle_spent end, function()
    if pupil_health() > 0.35 then return end
    miracle_spent = true
    say("No, not like that. Here: it was mine, but you need it more.")
    give(soothe(0.4))
  end)
end

local function miracle()
  if miracle_spent then return say("But I gave it away. I would again.") end
  miracle_spent = true
  mend(0.3)
  barrier(3, 100)
  strike(disc(me(), 5), { shove(1) })
end

local function hallowed_ground()
  teach("On Hallowed Ground I am hard to hurt. Wait for me to leave it.")
  local ground = disc(me(), 3)
  pool(ground, 60, { weight = 0.4 })
  guard(function() return covers(ground, me()) and 0.5 or 1 end, 100)
  pause(40)
  strike(lane(me(), pupil(), 16, 2))
end

local function part_the_waters()
  teach("The river parts, and then it closes. The middle first, and then the banks.")
  local from, aim = me(), pupil()
  strike(lane(from, aim, 18, 3), { weight = 1.2, look = "SPLASH" })
  local banks = {}
  for index, side in ipairs({ 90, -90 }) do
    banks[index] = lane(toward(from, aim, 3.5, side), toward(aim, from, 3.5, -side), 18, 3)
  end
  strike(joined(banks), { weight = 1.2, look = "SPLASH" })
end

return trial {
  look = "END_ROD",
  greeting = { "I have one Miracle a day.", "It goes to whichever of us needs it first." },
  habit = watch_over_the_pupil,
  drills = { part_the_waters, hallowed_ground },
  turns = { { below = 0.3, at_once = true, line = "Now would be the time.", first = miracle } },
  farewell = "Bless you. Hold it back until it is the only thing that will do.",
}
