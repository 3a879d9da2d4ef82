-- Summoner. She does nothing herself that she can send something else to do.

-- @include guild/trial.inc

local servitors = {}

local function arcane_servitor()
  teach("An Arcane Servitor arrives with a thump. Keep off the circle.")
  local circle = pupil()
  strike(disc(circle, 3), { toss(0.5) })
  for _, hound in ipairs(call("hound", circle)) do table.insert(servitors, hound) end
  servitors = living(servitors)
end

local function commanding_sigil()
  teach("On the Commanding Sigil my pets are healed, and you are not welcome.")
  local ground = me()
  pool(disc(ground, 4), 60, { weight = 0.5 })
  for _, hound in ipairs(living(servitors)) do
    hound:navigate_to_location(ground, 1.5, false, 60)
    soothe(1)(hound)
  end
  pause(70)
end

local function fetch()
  local senders = places_of(servitors)
  if #senders == 0 then
    teach("Must I do it myself? I hardly remember how.")
    strike(lane(me(), pupil(), 18, 2), { slower = 15 })
    return falter(40)
  end
  teach("Fetch! Each of them pounces in a straight line.")
  barrage(#senders, 20, function(number) return lane(senders[number], pupil(), 10, 2) end)
end

return trial {
  look = "WITCH",
  greeting = { "I never lift a finger.", "Well, one. This one. Like so." },
  drills = { arcane_servitor, arcane_servitor, fetch, commanding_sigil },
  rest = 25,
  farewell = "Heel, all of you. Three at a time is plenty, and do look after them.",
}
