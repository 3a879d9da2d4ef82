-- Fateweaver. She weaves the floor, ties the pupil to their own past, and unpicks her own defeat.

-- @include guild/trial.inc

local function warp_and_weft()
  local centre = pupil()
  teach("First the warp, and then the weft. Stand between the threads.")
  for _, degrees in ipairs({ 0, 90 }) do
    local threads_across = {}
    for index, offset in ipairs({ -4, 0, 4 }) do
      threads_across[index] = bar(toward(centre, me(), offset, degrees + 90), degrees, 14, 1)
    end
    strike(joined(threads_across), { slow(20) })
  end
end

local function prophecy()
  teach("A Prophecy: you will stand on this spot again, and regret it. Be ready.")
  local fated = pupil()
  strike(lane(me(), fated, 18, 2))
  wait(20)
  -- Their own location, moved, so that they keep facing the same way.
  local strayed = challenger():get_location()
  challenger():teleport_to_location(strayed:add(fated.x - strayed.x, 0, fated.z - strayed.z))
  strike(disc(fated, 3), { weight = 1.4, slower = 10 })
end

local function rewrite_fate()
  teach("Rewrite Fate. Five hits will snap the thread before I tie it.")
  if channel(100, 5) then mend(0.3) else falter(40) end
end

return trial {
  look = "WAX_ON",
  greeting = { "Here is your thread. Rather short.", "But nothing is settled until it is cut." },
  drills = { warp_and_weft, prophecy },
  turns = {
    { below = 0.25, at_once = true, line = "I do not care for this ending.",
      first = rewrite_fate, rest = 20 },
  },
  farewell = "Let it stand, then. Tie the knot before the thread runs out.",
}
