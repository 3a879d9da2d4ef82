-- Bowmaster. One arrow through everything in a row, so the lesson is never to stand in a row.

-- @include guild/trial.inc

local function piercing_flight()
  withdraw(12)
  teach("Piercing Flight stops for nothing, and it is wider than you think.")
  strike(lane(me(), pupil(), 32, 4), { weight = 1.3 })
end

local function the_butts()
  teach("Three targets, three arrows, and you in none of their lines, I hope.")
  local butts = call("totem", { from_pupil(3, 180), from_pupil(5, 110), from_pupil(5, -110) }, 130)
  local shots = {}
  for index, place in ipairs(places_of(butts)) do shots[index] = lane(me(), place, 28, 2) end
  ripple(shots, 20, { slower = 5 })
  dismiss(butts)
end

local function far_sight()
  teach("Far Sight shows me where you will be. Be contrary.")
  strike(disc(foresee(30), 3), { weight = 0.7, look = "END_ROD", brand(120) })
end

return trial {
  look = "ENCHANTED_HIT",
  greeting = {
    "An arrow that hits one thing is mostly wasted.",
    "We shall study the straight line.",
  },
  habit = function() guard(from_within(5, 1.25)) end,
  drills = { piercing_flight, the_butts, far_sight },
  turns = {
    { below = 0.35, line = "The examination proper.",
      rest = 20, drills = { far_sight, piercing_flight } },
  },
  farewell = "Adequate, which from me is rapture. Move until they line up.",
}
