-- Crusher. He works the floor like a quarry: split it first, and then bring the hammer down.

-- @include guild/trial.inc

local function fault_line()
  teach("A Fault Line pins your feet, and the crack stays open after.")
  local fault = lane(me(), pupil(), 14, 2)
  strike(fault, { weight = 0.6, root(30) })
  pool(fault, 80, { weight = 0.2 })
end

local function sunderquake()
  close_in()
  teach("Sunderquake is worst beside me. Every step away is a step saved.")
  local centre = me()
  local function crush_the_near(player)
    if distance(centre, place_of(player)) < 3 then wound(player, 1.8) end
  end
  strike(disc(centre, 5), { weight = 0.8, crush_the_near, toss(0.6), weaken(60) })
  falter(30)
end

local function split_the_block()
  teach("Four faults from one wedge, then four between. Change quarters.")
  local first = lanes(me(), { 0, 90, 180, 270 }, 10, 2)
  local second = lanes(me(), { 45, 135, 225, 315 }, 10, 2)
  strike(joined(first), { toss(0.5) })
  strike(joined(second), { toss(0.5) })
end

return trial {
  look = "DUST_PLUME",
  greeting = { "Stone, armour, people. It all has a grain.", "Find it, and lean." },
  drills = { fault_line, sunderquake },
  turns = {
    { below = 0.55, line = "Right. Big hammer.",
      drills = { split_the_block, sunderquake, fault_line } },
  },
  farewell = "Cracked clean through. Get close, hold them still, and make gravel.",
}
