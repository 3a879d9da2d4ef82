-- Guardian. He never fights for himself: all that he does answers a threat to his squire.

-- @include guild/trial.inc

local ward = {}

local function intercession()
  if #living(ward) == 0 then
    ward = call("squire", from_me(3, 70))
    intercede(ward, 0.6)
  end
  teach("Strike my squire and I bleed for him. That is Intercession. Then I answer.")
  wait(40)
  leap(pupil(), 3, { weight = 1.1 })
end

local function guardian_ring()
  teach("The Guardian Ring keeps everyone out. Wait beyond it.")
  local centre = places_of(ward)[1] or me()
  dash(centre)
  pool(disc(centre, 3), 60, { shove(0.6) })
  pause(90)
end

local function spear_length()
  teach("A spear keeps trouble at a distance. Mind the point.")
  strike(lane(me(), pupil(), gap() + 4, 2), { shove(0.7) })
end

return trial {
  look = "WAX_OFF",
  greeting = {
    "My squire has never had a scratch.",
    "Try to give him one, and see what it costs.",
  },
  drills = { intercession, spear_length, guardian_ring },
  turns = {
    { below = 0.35, line = "Two of them now, and only one of me. It is always so.",
      first = function() intercede(call("squire", around(me(), 2, 3, 90)), 0.6) end,
      drills = { spear_length, intercession } },
  },
  farewell = "Every bruise of mine is one that he hasn't got. You understand it now.",
}
