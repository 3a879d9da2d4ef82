-- Marshal. She picks a piece of ground, plants a standard on it, and is strong only there.

-- @include guild/trial.inc

local standard = {}

local function battle_standard()
  teach("Under my Battle Standard I am twice the soldier. Cut it down.")
  dismiss(standard)
  local ground = reachable(me(), from_pupil(5, 50))
  standard = call("standard", ground)
  dash(toward(ground, pupil(), 1))
  guard(function() return distance(me(), ground) < 5 and 0.5 or 1 end, standing(standard))
  empower(1.3, standing(standard))
  strike(lane(me(), pupil(), 10, 2))
end

local function pikes()
  teach("Three pikes abreast. There is room between them.")
  local hedge = {}
  for index, offset in ipairs({ -5, 0, 5 }) do
    hedge[index] = bar(from_pupil(offset, 90), 0, 12, 1.5)
  end
  strike(joined(hedge), { shove(0.6) })
end

local function reform_ranks()
  teach("Reform Ranks! I go back to my colours, through you if need be.")
  local rally_point = places_of(standard)[1] or from_pupil(3, 180)
  rush(rally_point, math.max(distance(me(), rally_point), 3), 3, { weight = 1.2 })
end

return trial {
  look = "WAX_ON",
  greeting = { "Battles are won by whoever chooses the field.", "I choose this one." },
  drills = { battle_standard, pikes, reform_ranks },
  turns = {
    { below = 0.4, line = "Colour guard, to me!",
      first = function() call("squire", around(me(), 2, 2, 90)) end,
      drills = { pikes, battle_standard, pikes, reform_ranks } },
  },
  farewell = "The field is yours. Plant your flag where your friends can reach it.",
}
