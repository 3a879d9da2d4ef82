-- Demolitionist. Every blast of hers sets off others.

-- @include guild/trial.inc

local function cluster_bolt()
  teach("Cluster Bolt: one bang, then five round it. The first hole is the safe one.")
  local centre = pupil()
  strike(disc(centre, 2), { weight = 1.2, toss(0.6) })
  ripple(discs(around(centre, 5, 5), 2), 4, { weight = 0.9, slower = 10, toss(0.5) })
end

local function blast_marker()
  teach("Blast Marker! It's harmless until the next thing that hits you.")
  strike(fan(me(), pupil(), gap() + 3, 5), { weight = 0, look = "END_ROD", brand(140) })
end

local function powder_train()
  teach("Three kegs on one fuse. Break one and the rest are duds.")
  local kegs = call("keg", along(from_pupil(8, 90), pupil(), 3, 4), 220)
  pause(30)
  for _, keg in ipairs(kegs) do
    if not keg:is_alive() then
      teach("Oh, you've cut it. I was looking forward to that.")
      falter(40)
      break
    end
    strike(disc(place_of(keg), 4), { weight = 1.2, toss(0.7) })
    dismiss({ keg })
  end
  dismiss(kegs)
end

return trial {
  look = "FLAME",
  greeting = { "Rule one is stand well back.", "I learned it in three easy lessons." },
  drills = { cluster_bolt, powder_train, blast_marker },
  turns = {
    { below = 0.3, line = "Let's use up the lot.",
      rest = 15, drills = { blast_marker, cluster_bolt } },
  },
  farewell = "And you've all ten still! Light it, leave it, and count your fingers.",
}
