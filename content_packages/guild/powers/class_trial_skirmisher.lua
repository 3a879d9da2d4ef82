-- Skirmisher. Never in one place for two shots, and hard to hurt for a pupil who stands still.

-- @include guild/trial.inc

local side = 1

local function fan_volley()
  teach("Fan Volley only works on the run. See? Run, shoot. You run too.")
  dash(from_pupil(7, 60 * side))
  strike(fan(me(), pupil(), 11, 6), { shove(0.7) })
end

local function running_hunt()
  teach("Running Hunt! Three stops, three shots. Turn with me.")
  for _ = 1, 3 do
    dash(from_pupil(8, 70 * side))
    strike(lane(me(), pupil(), 14, 1.5), { weight = 0.6, brand(60) })
  end
  side = -side
  teach("Stitch! Ow. Stitch.")
  falter(50)
end

local function pass_close()
  teach("Coming through! And one over the shoulder.")
  rush(pupil(), gap() + 5, 2, { weight = 0.6 })
  strike(fan(me(), pupil(), 9, 5), { shove(0.7) })
end

return trial {
  look = "SMALL_GUST",
  greeting = { "Over here! No, here.", "Standing still is how you get arrows in you." },
  drills = { fan_volley, running_hunt },
  rest = 30,
  turns = {
    { below = 0.5, line = "Race you!", drills = { pass_close, fan_volley, running_hunt } },
  },
  farewell = "Tagged! Feet first, aim second. You'll get it.",
}
