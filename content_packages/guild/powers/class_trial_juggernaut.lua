-- Juggernaut. Slow to start and impossible to stop; the pupil has only to be elsewhere.

-- @include guild/trial.inc

local function earthshatter()
  teach("Earthshatter runs straight out, and grows. Go across it, not away.")
  local cracks = {}
  for index, place in ipairs(along(me(), pupil(), 3, 3)) do
    cracks[index] = disc(place, index + 1)
  end
  ripple(cracks, 5, { toss(0.6), weaken(60) })
end

local function unstoppable()
  teach("Unstoppable. Hitting me won't help. Moving will.")
  guard(0.5, 70)
  rush(pupil(), 13, 4, { weight = 1.4, slower = 10, shove(1.2) })
  teach("Stopping is the hard part...")
  falter(50)
end

local function stamp()
  close_in()
  teach("Mind your toes.")
  strike(disc(me(), 3), { toss(0.5) })
end

return trial {
  look = "DUST_PLUME",
  greeting = { "I don't dodge. Never learned.", "Things get out of MY way." },
  drills = { earthshatter, unstoppable, stamp },
  turns = {
    { below = 0.4, line = "Downhill from here.",
      drills = { unstoppable, unstoppable, earthshatter } },
  },
  farewell = "Huh. Stopped. Pick a line, and let the world make room.",
}
