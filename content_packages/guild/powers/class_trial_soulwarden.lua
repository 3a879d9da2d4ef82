-- Soulwarden. No wound in his company is borne alone, and each soul that leaves takes its due.

-- @include guild/trial.inc

local company = {}

local function toll_for(soul)
  meanwhile(function()
    local last_place = place_of(soul)
    while soul:is_alive() do
      last_place = place_of(soul)
      wait(10)
    end
    strike(disc(last_place, 3), { weight = 0.8 })
  end)
end

local function communion()
  teach("Communion: four of us, one wound. When a soul departs, step from where it stood.")
  dismiss(company)
  company = call("spirit", around(me(), 3, 5, 60), 300)
  share_wounds(company, 0.75)
  for _, soul in ipairs(company) do toll_for(soul) end
  pause(40)
end

local function ancestral_intervention()
  teach("Ancestral Intervention. Each who is left strikes once for me.")
  local hands = places_of(company)
  table.insert(hands, me())
  barrage(#hands, 20, function(number) return lane(hands[number], pupil(), 16, 2) end)
end

local function alone()
  if not outlast(standing(company), 80) then return end
  teach("Alone. So this is what the whole weight feels like.")
  falter(50)
end

return trial {
  look = "SOUL",
  greeting = { "A blow that would kill one", "is a bruise among four." },
  drills = { communion, ancestral_intervention, alone, ancestral_intervention },
  rest = 30,
  farewell = "We are all agreed. Bind them together, and heal them as one.",
}
