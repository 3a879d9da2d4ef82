-- Mistweaver. She hides among shapes of fog, and comes and goes like a tide.

-- @include guild/trial.inc

local function veilstep()
  teach("Veilstep. Only one of us is warm. The rest burst when the fog lifts.")
  local places = around(pupil(), 4, 6, 45)
  blink(table.remove(places, math.random(#places)))
  local shapes_of_fog = call("shade", places, 160)
  guard(0.5, standing(shapes_of_fog), "CLOUD")
  pause(60)
  if #living(shapes_of_fog) > 0 then strike(joined(discs(places_of(shapes_of_fog), 3))) end
  dismiss(shapes_of_fog)
end

local function restorative_tide()
  teach("The Restorative Tide goes out, and comes back with whatever it took.")
  local reach = fan(me(), pupil(), gap() + 5, 7)
  strike(reach, { look = "SPLASH", shove(0.8) })
  strike(disc(me(), 4), { look = "SPLASH", drain(0.05) })
end

local function sea_fret()
  teach("The fret rolls in on your heels. Do not let it close your eyes.")
  for _ = 1, 3 do
    pool(disc(pupil(), 2), 70, { weight = 0.4, potion("BLINDNESS", 30) })
    wait(35)
  end
end

return trial {
  look = "CLOUD",
  greeting = { "Am I over here?", "The same mist wets friend and foe. It is all in the weaving." },
  drills = { restorative_tide, veilstep, sea_fret },
  farewell = "Burnt off by noon. Stand where one wave will reach both sides.",
}
