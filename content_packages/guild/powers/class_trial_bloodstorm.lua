-- Bloodstorm. He spins across the floor, and rests in what he has spilt.

-- @include guild/trial.inc

local function crimson_cyclone()
  teach("Crimson Cyclone! It drifts after you, slowly. Walk, and keep walking.")
  for _ = 1, 4 do
    strike(disc(me(), 3), { weight = 0.7, drain(0.015), shove(0.5) })
    dash(from_me(math.min(gap(), 4)))
  end
  teach("Ooh. Dizzy.")
  falter(50)
end

local function gore_trail()
  local start, finish = me(), reachable(me(), from_me(gap() + 5))
  teach("The Gore Trail scalds you and soothes me. Knock me out of it.")
  rush(finish, distance(start, finish), 2)
  local trail = lane(start, finish, distance(start, finish) + 1, 2)
  pool(trail, 100)
  every(20, 120, function()
    if covers(trail, me()) then mend(0.01) end
  end)
end

local function eye_of_the_storm()
  teach("Every storm has an eye. Stand close, then get clear as it shuts.")
  all_but(me(), 3, { drain(0.03) })
  strike(disc(me(), 3), { weight = 1.2 })
end

return trial {
  look = "DAMAGE_INDICATOR",
  greeting = { "Why face one way,", "when there are enemies in all of them?" },
  drills = { crimson_cyclone, gore_trail },
  turns = {
    { below = 0.5, line = "Faster!", drills = { eye_of_the_storm, gore_trail, crimson_cyclone } },
  },
  farewell = "The room has stopped. Pity. Get in the middle of them, and turn.",
}
