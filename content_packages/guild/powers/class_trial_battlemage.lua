-- Battlemage. A caster who wants to be in reach, and whose attack is also her armour.

-- @include guild/trial.inc

local function arcane_cleave()
  teach("Arcane Cleave. I land beside you, and if it connects it armours me.")
  blink(from_pupil(2, 40))
  if strike(disc(me(), 4), { weight = 1.2 }) then barrier(3, 120) else falter(30) end
end

local function runic_guard()
  teach("Runic Guard turns whatever comes from afar. Step in, and fight me here.")
  guard(from_beyond(6, 0.4), 110)
  barrage(2, 40, function() return lane(me(), pupil(), 16, 2) end, { weight = 0.8, haul(0.8) })
end

local function rune_square()
  teach("Four runes, and I'm the fifth. Out by a side, not a corner.")
  local runes = around(pupil(), 4, 4, 45)
  meanwhile(function() strike(joined(discs(runes, 1)), { slower = 10 }) end)
  leap(pupil(), 2, { weight = 1.2, slower = 10 })
end

return trial {
  look = "ENCHANTED_HIT",
  greeting = { "They told me casters stand at the back.", "I couldn't hear them from the front." },
  drills = { arcane_cleave, runic_guard },
  turns = {
    { below = 0.55, line = "Closer!", drills = { rune_square, arcane_cleave, runic_guard } },
  },
  farewell = "That's the spirit. The safest place is in the thick of it, casting.",
}
