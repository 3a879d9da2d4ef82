-- Pathfinder. He leads: the pupil along a safe trail, and his hounds to whatever he has hit.

-- @include guild/trial.inc

local pack = {}

local function guides_trail()
  teach("The Guide's Trail is the only firm ground. Follow it, cairn by cairn.")
  local cairn, bend = pupil(), 60
  for _ = 1, 3 do
    cairn = reachable(cairn, toward(cairn, me(), 5, bend))
    bend = -bend
    if not all_but(cairn, 2, { weight = 0.7, slow(20) }) then give(potion("SPEED", 60)) end
  end
end

local function pack_hunt()
  teach("Pack Hunt. If my spear finds you, the hounds get their second wind.")
  if #living(pack) == 0 then pack = call("hound", around(me(), 2, 2, 90)) end
  if strike(lane(me(), pupil(), 20, 2), { brand(80) }) then
    for _, hound in ipairs(living(pack)) do hound:apply_potion_effect("SPEED", 100, 1) end
  end
end

local function bad_ground()
  teach("Bog, there and there. A guide knows where not to go.")
  for _, mire in ipairs(discs({ pupil(), from_pupil(7, 100) }, 3)) do
    pool(mire, 120, { slow(30) })
  end
  withdraw(9)
  wait(40)
end

return trial {
  greeting = {
    "I've never once been lost.",
    "And I've never once come home alone. That's the job.",
  },
  drills = { pack_hunt, guides_trail, bad_ground },
  farewell = "You'll find your own way from here. See that the others can follow it.",
}
