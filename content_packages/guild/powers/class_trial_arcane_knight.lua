-- Arcane Knight. He answers magic with a counterspell, and shelters others with the same stroke.

-- @include guild/trial.inc

local function spellbreaker()
  teach("Spellbreaker. While my shield hums, each hit comes back as a lance. Hold fire.")
  guard(0.5, 60)
  local lances = math.min(count_hits(60), 3)
  if lances == 0 then return falter(60) end
  local function lance() return lane(me(), pupil(), 24, 2) end
  barrage(lances, 20, lance, { weight = 0.9, weaken(40) })
end

local function aegis_pulse()
  teach("Aegis Pulse wards my squires and hurls back all else.")
  local squires = call("squire", around(me(), 2, 2, 60), 240)
  dash(from_pupil(4))
  strike(disc(me(), 5), { weight = 1.1, shove(1.1) })
  for _, squire in ipairs(living(squires)) do squire:set_invulnerable(true, 40) end
end

local function null_field()
  teach("I am about to unmake every spell on this floor. Share my shield.")
  all_but(me(), 3, { weight = 1.3, weaken(100) })
  strike(fan(me(), pupil(), 5, 5), { shove(0.8) })
end

return trial {
  look = "REVERSE_PORTAL",
  greeting = { "I studied magic for twenty years,", "chiefly in order to put a stop to it." },
  drills = { spellbreaker, aegis_pulse },
  turns = {
    { below = 0.5, line = "The last argument.",
      drills = { null_field, spellbreaker, aegis_pulse } },
  },
  farewell = "Rise, knight. Break their spell, and your friends need never know of it.",
}
