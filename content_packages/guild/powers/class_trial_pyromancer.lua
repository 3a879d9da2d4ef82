-- Pyromancer. His fires stay alight, and Flashover makes every one of them flare.

-- @include guild/trial.inc

local fires = {}

local function inferno()
  teach("An Inferno burns on. Lead me to light it somewhere you won't need.")
  local hearth = stalk(20)
  table.insert(fires, hearth)
  pool(disc(hearth, 3), 150, { weight = 0.5, ignite(30) })
  pause(45)
end

local function flashover()
  teach("Flashover! Every fire I have lit leaps outward. Give them all room.")
  if #fires == 0 then fires = { me() } end
  local flares = discs(fires, 5)
  fires = {}
  strike(joined(flares), { weight = 1.3, slower = 10, look = "FLAME", brand(80) })
  teach("Burnt out. Give me a moment.")
  falter(50)
end

local function fuse()
  teach("Fire travels. Don't race it; step off its road.")
  ripple(discs(along(me(), pupil(), 5, math.max(gap() / 3, 2)), 2), 5, { ignite(40) })
end

return trial {
  look = "FLAME",
  greeting = { "Is it cold in here?", "I'll just put a little something on." },
  drills = { inferno, inferno, flashover, fuse },
  rest = 20,
  turns = {
    { below = 0.35, line = "More coal!", drills = { inferno, fuse, inferno, flashover } },
  },
  farewell = "Doused. Light the ground that they have to stand on, and be patient.",
}
