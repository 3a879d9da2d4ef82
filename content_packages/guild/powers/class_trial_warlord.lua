-- Warlord. Ordinary alone, and dangerous with people to shout at.

-- @include guild/trial.inc

local troop = {}

local function commanding_shout()
  teach("A Commanding Shout! While they stand I hit harder. Thin the ranks.")
  if #living(troop) == 0 then troop = call("squire", around(me(), 2, 2, 90)) end
  empower(1.4, standing(troop))
  strike(fan(me(), pupil(), 10, 7), { weight = 0.8, shove(0.5) })
end

local function rally()
  teach("When I sound the Rally, they come running. Get off the muster point.")
  local muster = pupil()
  for _, soldier in ipairs(living(troop)) do soldier:apply_potion_effect("SPEED", 60, 1) end
  leap(muster, 3)
end

local function lead_from_the_front()
  teach("Never order a charge that you won't lead. Out of the way!")
  rush(pupil(), gap() + 4, 3)
  if #living(troop) == 0 then
    teach("...and nobody followed. A Warlord alone is just a loud man.")
    falter(40)
  end
end

return trial {
  greeting = {
    "Stand up straight!",
    "A voice is a weapon, and it is the only one that arms others.",
  },
  drills = { commanding_shout, rally, lead_from_the_front },
  turns = {
    { below = 0.4, line = "Reserves! Archers to the flanks!",
      first = function() troop = call("archer", around(me(), 2, 6, 90)) end },
  },
  farewell = "Ha! The company is yours. Bring them all home.",
}
