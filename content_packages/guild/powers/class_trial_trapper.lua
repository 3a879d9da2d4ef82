-- Trapper. He spoils the floor a piece at a time, and then flushes the pupil across it.

-- @include guild/trial.inc

local function tanglewire()
  teach("Tanglewire stays where I string it. Remember where that was.")
  local centre = pupil()
  for _, degrees in ipairs({ 30, 150 }) do
    local post = toward(centre, me(), 4, degrees + 90)
    pool(bar(post, degrees, 8, 1), 220, { weight = 0.2, look = "WAX_OFF", slow(50) })
  end
  pause(30)
end

local function beat_the_bushes()
  teach("Now I make you run. Look first, and then run.")
  barrage(2, 35, function() return disc(pupil(), 2) end, { weight = 0.9, slower = 5 })
end

local function kill_zone()
  teach("The Kill Zone holds whatever it bites, and bites again. Do not be the first bite.")
  pool(disc(pupil(), 4), 60, { weight = 0.7, root(15) })
  withdraw(9)
  wait(70)
end

local function bait()
  teach("A nice green patch. It's good for three seconds, and then it's bait.")
  local lure = reachable(pupil(), from_pupil(4, 90))
  blessing(lure, 2, 60, { soothe(0.03) })
  wait(70)
  strike(disc(lure, 3), { weight = 1.3, root(20) })
end

return trial {
  greeting = { "Careful where you tread.", "I did most of this fight yesterday." },
  drills = { tanglewire, beat_the_bushes, kill_zone },
  turns = {
    { below = 0.5, line = "A wary one. That calls for cheese.",
      drills = { bait, tanglewire, beat_the_bushes, kill_zone } },
  },
  farewell = "Slipped every noose. Let them come to you, and see that they can't leave.",
}
