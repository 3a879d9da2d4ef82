-- Lifewarden. She plants things now that matter later.

-- @include guild/trial.inc

local function renewing_bond()
  teach("A Renewing Bond, from that sapling to me. Its root hurts to cross.")
  local sapling = call("sapling", from_pupil(4, 150), 240)
  for _, place in ipairs(places_of(sapling)) do
    pool(lane(me(), place, distance(me(), place), 1.5), standing(sapling), { slow(20) })
  end
  every(20, standing(sapling), function() mend(0.012) end)
  pause(60)
end

local function sheltering_seed()
  teach("A Sheltering Seed sleeps until I am struck hard. Then it bursts.")
  if count_hits(50) >= 2 then
    barrier(3, 100)
    strike(disc(me(), 4), { weight = 1.2, shove(0.9) })
  else
    falter(40)
  end
end

local function germinate()
  teach("A seed, a shoot, a tree. It grows where it fell, so keep going.")
  local bed = pupil()
  for radius = 1, 5, 2 do strike(disc(bed, radius), { weight = 0.5 + radius / 6, toss(0.4) }) end
end

return trial {
  look = "WAX_ON",
  greeting = { "The best time to heal you was a minute ago.", "So that is when I do it." },
  drills = { germinate, renewing_bond, sheltering_seed },
  farewell = "You'll take root nicely. Choose one life, and tend it ahead of need.",
}
