-- Windrunner. She lends the pupil her wind, and then asks for a pace that needs it.

-- @include guild/trial.inc

local function strafe_volley()
  teach("Strafe Volley: I shoot as I pass, and the arrows fly side by side. Outrun them.")
  local across, heading = from_me(1, 90), from_me(1)
  local dx, dz = heading.x - me().x, heading.z - me().z
  local goal = toward(me(), across, 30)
  for _ = 1, 4 do
    local shot = lane(me(), me():add(dx, 0, dz), 20, 2)
    meanwhile(function() strike(shot, { weight = 0.8 }) end)
    dash(toward(me(), goal, 3))
    pause(6)
  end
  wait(30)
end

local function tailwind()
  teach("Have a Tailwind. Three green circles, one after another. Run!")
  give(potion("SPEED", 200, 1))
  local post = pupil()
  for _, place in ipairs(around(post, 3, 4, 90)) do all_but(place, 2, { weight = 0.7 }) end
end

local function becalmed()
  teach("No wind. I am nothing when I stand still, and nor will you be.")
  falter(50)
  withdraw(10)
end

return trial {
  look = "CLOUD",
  greeting = { "Feel that? South-westerly.", "We will go wherever it is going." },
  drills = { strafe_volley, tailwind, becalmed },
  rest = 30,
  turns = {
    { below = 0.4, line = "It is freshening!",
      drills = { strafe_volley, strafe_volley, tailwind } },
  },
  farewell = "You kept up. Nobody keeps up! Never let your heels touch.",
}
