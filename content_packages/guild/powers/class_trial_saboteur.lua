-- Saboteur. Nothing of his goes off when it arrives.

-- @include guild/trial.inc

local function payload_bolt()
  teach("Payload Bolt. If it sticks, it ticks: keep running until it drops off.")
  if strike(lane(me(), pupil(), 22, 2), { weight = 0.3 }) then
    strike(disc(stalk(30, "SMOKE"), 3), { weight = 1.4, moving = true, toss(0.6) })
  else
    strike(disc(from_pupil(3, 180), 3), { moving = true, toss(0.6) })
  end
end

local function snare_beacon()
  teach("A Snare Beacon drags at your feet until you break it.")
  local beacon = call("beacon", from_pupil(2, 90), 200)
  for _, place in ipairs(places_of(beacon)) do
    pool(disc(place, 4), standing(beacon), { weight = 0.1, look = "END_ROD", slow(30) })
  end
  wait(50)
end

local function parting_gift()
  teach("I was never here. That keg is, though. Shoot it or shun it.")
  local keg = call("keg", me(), 120)
  blink(open_ground(11))
  for _, place in ipairs(places_of(keg)) do
    wait(30)
    if #living(keg) > 0 then strike(disc(place, 5), { weight = 1.3, toss(0.7) }) end
  end
  dismiss(keg)
end

return trial {
  look = "SMOKE",
  greeting = { "I'm only here about the drains.", "That ticking? I don't hear any ticking." },
  drills = { payload_bolt, snare_beacon, payload_bolt, parting_gift },
  rest = 30,
  farewell = "We never met. Do the work early, and be elsewhere for the result.",
}
