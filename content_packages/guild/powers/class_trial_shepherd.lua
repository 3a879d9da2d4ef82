-- Shepherd. She is as strong as her flock is close, and she treats the pupil as a stray.

-- @include guild/trial.inc

local flock = {}

local function guardian_chorus()
  if #living(flock) == 0 then flock = call("ram", around(me(), 3, 2)) end
  teach("The Guardian Chorus swells with each ram at my side. Scatter them.")
  pause(50)
  local near = 0
  for _, place in ipairs(places_of(flock)) do
    if distance(me(), place) < 6 then near = near + 1 end
  end
  mend(0.02 * near)
  strike(disc(me(), 3 + near / 2), { shove(0.7) })
end

local function gather()
  teach("Gather! Into the fold with the rest, or the wolf has you.")
  local fold = reachable(me(), from_pupil(5, 70))
  dash(fold)
  for _, ram in ipairs(living(flock)) do ram:navigate_to_location(fold, 1.5) end
  all_but(fold, 3, { weight = 1.3 })
end

local function crook()
  teach("Strays get the crook. Sidestep it.")
  if gap() < 5 then withdraw(7) end
  strike(lane(me(), pupil(), gap() + 3, 2), { haul(1.1) })
end

return trial {
  look = "CLOUD",
  greeting = {
    "One, two, three, and you makes four.",
    "I don't lose any. Not even the stupid ones.",
  },
  drills = { guardian_chorus, crook, gather },
  turns = {
    { below = 0.3, line = "Weather's turning. Everybody in!",
      rest = 20, drills = { gather, crook } },
  },
  farewell = "All counted. Keep them together, and walk where they need you.",
}
