-- Siegebreaker. Both sides of a siege: she breaks the pupil's defence, and has them break hers.

-- @include guild/trial.inc

local function ruinous_impact()
  close_in()
  teach("Ruinous Impact cracks your guard. If it does, the Breach comes after.")
  if strike(fan(me(), pupil(), 7, 5), { weight = 0.9, brand(100), weaken(60) }) then
    hint("&cBreach!")
    strike(disc(pupil(), 3), { weight = 1.1 })
  end
end

local function shut_the_gate()
  teach("Your turn. Six hits bring my gate down, and I pour pitch until they do.")
  local gate = barrier(6, 200)
  every(45, gate, function() strike(disc(pupil(), 2), { weight = 0.8, look = "FLAME" }) end)
  if outlast(gate, 190) then
    teach("That is a breach. Everything you have, now!")
    falter(70)
  end
end

local function battering_ram()
  teach("A ram knocks twice on the same door.")
  local from, door = me(), pupil()
  for _ = 1, 2 do
    rush(door, distance(from, door) + 2, 3, { weight = 1.2, shove(1) })
    dash(from)
  end
end

return trial {
  greeting = { "There's no such thing as a wall.", "Only a door that nobody has made yet." },
  drills = { ruinous_impact, shut_the_gate, battering_ram },
  farewell = "The keep is yours. Crack them first, and then send everybody through.",
}
