-- Shaman. Nothing of hers is sudden: it trickles, for as long as it is left alone.

-- @include guild/trial.inc

local function spirit_totem()
  teach("A Spirit Totem heals me drop by drop. Knock it over.")
  local totem = call("totem", from_me(4, 120), 300)
  tether(totem, "DRIPPING_WATER")
  every(20, standing(totem), function() mend(0.01) end)
  strike(disc(pupil(), 2))
end

local function life_current()
  teach("The Life Current winds like a river. Get up on the bank.")
  local from, aim, bends = me(), pupil(), {}
  local stride = math.max(gap() / 2, 2)
  for index, place in ipairs(along(from, aim, 4, stride)) do
    bends[index] = disc(toward(place, from, index % 2 == 0 and 0 or 2, 90), 2)
  end
  pool(joined(bends), 60, { weight = 0.5, drain(0.01) })
  pause(70)
end

local function a_sip()
  teach("Your turn. Sit in the spring a while; it does nothing if you hurry.")
  local spring = from_pupil(3, -90)
  blessing(spring, 2, 80, { soothe(0.025) })
  all_but(spring, 2, { weight = 0.8, slower = 30 })
end

return trial {
  look = "SPLASH",
  greeting = { "Priests throw a bucket at you.", "I leave the tap running." },
  drills = { spirit_totem, life_current, a_sip },
  farewell = "Water wins, given time. Start healing before they ask.",
}
