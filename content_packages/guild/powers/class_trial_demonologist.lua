-- Demonologist. Power on credit: each thing that he gains has a clause that the pupil can use.

-- @include guild/trial.inc

local function abyssal_gate()
  teach("An Abyssal Gate lets in an imp every few breaths. Shut it early.")
  local site = reachable(me(), from_pupil(4, 60))
  strike(disc(site, 3), { toss(0.5) })
  local gate = call("gate", site, 200)
  every(60, standing(gate), function() call("imp", site, 200) end)
  outlast(standing(gate), 80)
end

local function pact_of_ruin()
  teach("Pact of Ruin: I hit half again as hard, and am hit so too. Read it and strike.")
  empower(1.5, 130)
  guard(1.5, 130, "ANGRY_VILLAGER")
  barrage(3, 35, function(clause)
    return clause == 2 and disc(pupil(), 3) or lane(me(), pupil(), 22, 3)
  end, { weight = 0.9 })
end

local function the_collector()
  teach("The debt falls due on us both. Keep away from me, and then from your own feet.")
  close_in()
  strike(disc(me(), 5), { weight = 1.3, ignite(40) })
  strike(disc(pupil(), 3), { weight = 1.3, ignite(40) })
  falter(40)
end

return trial {
  look = "SOUL_FIRE_FLAME",
  greeting = {
    "Sign here, here, and in blood here.",
    "Demons are perfectly safe if one reads the terms.",
  },
  drills = { abyssal_gate, pact_of_ruin },
  turns = {
    { below = 0.45, line = "Ah. I seem to be in arrears.",
      drills = { the_collector, pact_of_ruin, abyssal_gate } },
  },
  farewell = "Paid in full. Borrow all you like, provided nothing can reach you meanwhile.",
}
