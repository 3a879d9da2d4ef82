-- Necromancer. He can only raise what has fallen, so the pupil's own kills are his supplies.

-- @include guild/trial.inc

local servants = {}

local function hired_help()
  teach("I need a corpse or two. Would you be so kind?")
  servants = call("squire", around(me(), 2, 2, 60), 300)
  strike(lane(me(), pupil(), 20, 2), { drain(0.02) })
  outlast(standing(servants), 100)
end

local function soul_drain()
  local graves = {}
  for _, servant in ipairs(servants) do
    if not servant:is_alive() then table.insert(graves, place_of(servant)) end
  end
  servants = {}
  if #graves == 0 then
    teach("No bodies? Then I have nothing to work with.")
    return falter(50)
  end
  teach("Soul Drain. Stand off the graves; what rises from them feeds me.")
  strike(joined(discs(graves, 3)), { drain(0.04) })
  local risen = call("bones", graves, 200)
  every(30, standing(risen), function() mend(0.01) end)
end

local function grave_chill()
  teach("Grave Chill: six feet long, and then some. Roll out of it.")
  strike(bar(pupil(), 90, 7, 4), { weight = 1.1, look = "SNOWFLAKE", slow(50), weaken(60) })
end

return trial {
  look = "SOUL",
  greeting = { "Such waste, on a battlefield.", "All those good bones, used once." },
  drills = { hired_help, soul_drain, grave_chill },
  farewell = "Don't get up; I shall. Make the first corpse, and the rest make themselves.",
}
