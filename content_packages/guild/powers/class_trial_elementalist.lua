-- Elementalist. Fire, frost and air one at a time, and then all of them on one spot.

-- @include guild/trial.inc

local FIRE = { look = "FLAME", ignite(40) }
local FROST = { weight = 0.7, look = "SNOWFLAKE", slow(40) }
local AIR = { weight = 0.7, look = "CLOUD", toss(0.7) }

local function the_elements()
  teach("Fire fans out, frost runs straight, and air comes from below.")
  strike(fan(me(), pupil(), gap() + 3, 6), FIRE)
  strike(lane(me(), pupil(), 22, 2), FROST)
  strike(disc(pupil(), 2), AIR)
end

local function elemental_exposure()
  teach("Elemental Exposure strips your coat. Keep out of my weather.")
  close_in()
  strike(disc(me(), 5), { weight = 0.4, brand(160), slow(20) })
end

local function convergence()
  teach("Elemental Convergence. See where the three roads meet, and leave by none of them.")
  local meeting, elements = pupil(), { FIRE, FROST, AIR }
  for index, source in ipairs(around(meeting, 3, 8)) do
    meanwhile(function() strike(lane(source, meeting, 6, 2), elements[index]) end)
  end
  strike(disc(meeting, 4), { weight = 1.5, slower = 15, toss(0.6) })
  falter(40)
end

return trial {
  look = "END_ROD",
  greeting = {
    "They don't get on, you know, the elements.",
    "The trick is to seat them at one table.",
  },
  drills = { the_elements, elemental_exposure, convergence },
  farewell = "All in balance. Gather your foes on one spot, and invite everything.",
}
