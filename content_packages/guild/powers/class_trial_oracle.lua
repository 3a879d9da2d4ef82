-- Oracle. She shows her blows long beforehand and in order, and is shielded before she is struck.

-- @include guild/trial.inc

local function visions()
  teach("I see three wounds: here, here and here. They will come in that order.")
  local places = { pupil(), from_pupil(5, 90), from_pupil(5, -90) }
  ripple(discs(places, 3), 20, { weight = 1.1, slower = 30 })
end

local function foreseen_rescue()
  teach("Foreseen Rescue: break this shield and it heals me. Or let it fade.")
  local fading = lasting(60)
  local shield = barrier(4, 60)
  strike(lane(me(), pupil(), 14, 2))
  outlast(shield, 60)
  if fading() then mend(0.06) else falter(40) end
end

local function foresight()
  teach("Foresight. I strike where you were going. Go somewhere that you weren't.")
  for _ = 1, 2 do strike(disc(foresee(25), 2)) end
end

return trial {
  look = "WITCH",
  greeting = {
    "You are late. I started without you.",
    "Why cure a wound that you could have met on its way?",
  },
  drills = { visions, foreseen_rescue, foresight },
  turns = {
    { below = 0.3, line = "Ah. This is the part where I lose.", drills = { foresight, visions } },
  },
  farewell = "Just as I saw it. Shield them now for what happens next.",
}
