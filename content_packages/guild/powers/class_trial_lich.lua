-- Lich. His life is kept in a jar. While the jar is whole he hardly notices being hit.

-- @include guild/trial.inc

local function phylactery_ward()
  teach("Phylactery Ward. My life is in that urn, so I shouldn't bother with me.")
  local urn = call("urn", from_pupil(7, 100), 300)
  tether(urn)
  guard(0.15, standing(urn), "SOUL")
  every(50, standing(urn), function() strike(disc(pupil(), 2)) end)
  if outlast(standing(urn), 280) then
    teach("That was an heirloom! And I am so very brittle without it.")
    falter(70)
  end
end

local function death_coil()
  teach("Death Coil winds inward, and leaves a servant at its end. Cut across it.")
  local centre, coil = pupil(), {}
  for turn = 1, 6 do coil[turn] = disc(toward(centre, me(), 7.2 - 1.2 * turn, 75 * turn), 2) end
  ripple(coil, 6, { slower = 15, drain(0.03), weaken(60) })
  call("bones", centre, 200)
end

local function audience()
  teach("You may approach the throne. The rest of the floor is a crypt.")
  all_but(from_me(math.max(gap() - 5, 2)), 3, { weight = 1.2, drain(0.03) })
end

return trial {
  look = "SCULK_SOUL",
  greeting = {
    "I died in the spring of some year or other.",
    "It has freed up a great deal of time.",
  },
  drills = { death_coil, phylactery_ward, audience },
  turns = {
    { below = 0.2, at_once = true, line = "One always keeps a spare.",
      first = phylactery_ward, drills = { death_coil, audience } },
  },
  farewell = "How tiresome. See you on Thursday. Ward yourself first, and beware the hour after.",
}
