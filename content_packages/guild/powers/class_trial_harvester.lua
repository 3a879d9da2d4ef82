-- Harvester. She sows weak things in order to reap them, and a full field feeds her.

-- @include guild/trial.inc

local crop = {}

local function sow()
  teach("First we sow. Whatever you leave standing, I shall reap.")
  crop = call("sapling", around(pupil(), 3, 5, 60))
  strike(fan(me(), pupil(), 6, 8), { weight = 0.8 })
  wait(30)
end

local function harvest_chain()
  teach("Harvest Chain: stalk to stalk, and then you. Keep off the rows.")
  for _, stalk_in_row in ipairs(crop) do
    if stalk_in_row:is_alive() then
      leap(place_of(stalk_in_row), 2)
      if stalk_in_row:is_alive() then mend(0.03) end
      dismiss({ stalk_in_row })
    end
  end
  leap(pupil(), 3, { weight = 1.2, drain(0.03) })
end

local function reap_the_weak()
  teach("Reap the Weak. The rake goes out far and comes back full.")
  local rake = joined(lanes(me(), { -35, 0, 35 }, 12, 1.5))
  strike(rake, { weight = 0.7, haul(pupil_health() < 0.5 and 1.3 or 0.7), slow(40) })
end

return trial {
  look = "WAX_ON",
  greeting = { "Fine weather for it.", "One foe is a chore. A field of them is a living." },
  drills = { sow, harvest_chain, reap_the_weak },
  turns = {
    { below = 0.3, line = "Frost coming. No time to plant.",
      drills = { reap_the_weak, harvest_chain } },
  },
  farewell = "All safely gathered in. Ripen them together, and cut them together.",
}
