-- Spiritbinder. Two who fight as one: the eidolon never attacks, and Lio is never alone for long.

-- @include guild/trial.inc

local eidolon = {}

local function the_other()
  return places_of(eidolon)[1]
end

local function guardian_eidolon()
  teach("A Guardian Eidolon does no harm. It only keeps me whole. You must be unkind.")
  dismiss(eidolon)
  eidolon = call("spirit", from_pupil(4, 180))
  share_wounds(eidolon, 0.5)
  every(30, standing(eidolon), function() mend(0.015) end)
  for _, spirit in ipairs(eidolon) do spirit:set_invulnerable(true, 60) end
end

local function shared_essence()
  teach("Shared Essence: what happens round one of us happens round both, and between.")
  local here, there = me(), the_other() or pupil()
  local bond = { disc(here, 3), disc(there, 3), lane(here, there, distance(here, there), 2) }
  strike(joined(bond), { weight = 1.2 })
end

local function change_places()
  local here, there = me(), the_other()
  if not there then
    teach("Where has it gone? I can't... I don't do this alone.")
    strike(fan(me(), pupil(), gap() + 3, 6))
    return falter(50)
  end
  teach("We change places. Look behind you.")
  blink(there)
  for _, spirit in ipairs(living(eidolon)) do spirit:teleport_to_location(here) end
  strike(fan(me(), pupil(), gap() + 3, 6))
end

return trial {
  look = "END_ROD",
  greeting = { "We are pleased to meet you.", "One of us is shy, and the other is dead." },
  drills = { guardian_eidolon, shared_essence, change_places, shared_essence },
  rest = 30,
  farewell = "We both yield. Call up a friend, and not a weapon.",
}
