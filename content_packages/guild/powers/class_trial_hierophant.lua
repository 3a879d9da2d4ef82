-- Hierophant. Everything of hers is strongest near her: the blessing, and the silence too.

-- @include guild/trial.inc

local function benediction()
  teach("Draw near for the Benediction. The nearer you are, the more you receive.")
  local altar = me()
  if not all_but(altar, 4, { weight = 1.1 }) then
    give(soothe(distance(altar, pupil()) < 2.5 and 0.08 or 0.04))
  end
  mend(0.03)
end

local function sacred_silence()
  teach("Sacred Silence. Withdraw from the altar, or your arm goes numb.")
  strike(disc(me(), 5), { weight = 1.1, potion("MINING_FATIGUE", 80, 1) })
end

local function procession()
  teach("Clear the aisle for the procession.")
  call("novice", { from_me(2, 120), from_me(2, -120) }, 240)
  rush(pupil(), 11, 4, { shove(0.7) })
end

return trial {
  look = "END_ROD",
  greeting = { "All rise.", "A congregation is healed together, or it is only a queue." },
  drills = { benediction, sacred_silence, procession },
  turns = {
    { below = 0.35, line = "Stand, kneel, stand. You know the order of service.",
      rest = 15, drills = { sacred_silence, benediction } },
  },
  farewell = "The service is ended. Stand in the middle, and gather them close.",
}
