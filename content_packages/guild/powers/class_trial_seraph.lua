-- Seraph. It moves by air, and its mercy passes along a chain of spirits back to itself.

-- @include guild/trial.inc

local function chain_of_mercy()
  teach("The Chain of Mercy passes through each spirit to me. Break the links.")
  local choir = call("spirit", { from_pupil(4, 130), from_pupil(4, -130), from_pupil(3, 20) }, 200)
  pause(50)
  local stops = places_of(choir)
  table.insert(stops, me())
  for index = 2, #stops do
    local from, to = stops[index - 1], stops[index]
    strike(lane(from, to, distance(from, to), 2), { weight = 0.8 })
  end
  mend(0.03 * #living(choir))
  dismiss(choir)
end

local function ascension()
  teach("Ascension. Whoever is in the light goes up; the spear waits below.")
  local lifted = { weight = 0.6, potion("LEVITATION", 15, 1), potion("SLOW_FALLING", 50) }
  strike(disc(pupil(), 3), lifted)
  leap(pupil(), 2, { weight = 1.2, slower = 5 })
end

local function six_wings()
  teach("Six wings, three to a side. Stand before my face or at my back.")
  close_in()
  dash(from_pupil(4, 90))
  local ahead = toward(me(), pupil(), 1, 90)
  local wings = {}
  for index, degrees in ipairs({ 65, 90, 115, -65, -90, -115 }) do
    wings[index] = lane(me(), toward(me(), ahead, 1, degrees), 9, 2)
  end
  strike(joined(wings), { weight = 1.3, slower = 15, shove(0.9) })
end

return trial {
  look = "END_ROD",
  greeting = { "Be not afraid.", "Well. Be a little afraid." },
  drills = { ascension, chain_of_mercy, six_wings },
  farewell = "Rise. Mercy that stops at one was never mercy enough.",
}
