-- Aegis. She cuts the floor up with walls, and shelters behind a link that has to be broken.

-- @include guild/trial.inc

local function sanctuary_wall()
  teach("A Sanctuary Wall. It burns to cross, so go round the end.")
  pool(bar(from_pupil(1), 90, 8, 2), 100, { shove(0.5) })
  wait(45)
  strike(disc(pupil(), 2))
end

local function aegis_link()
  teach("While the Aegis Link holds, that beacon takes my wounds. Break it.")
  local anchor = call("beacon", from_me(6, 110))
  share_wounds(anchor, 0.7)
  strike(fan(me(), pupil(), 7, 6), { shove(0.6) })
  if outlast(standing(anchor), 120) then falter(40) end
end

local function corridor()
  teach("A wall on either hand, and I come down the middle. Leave early.")
  local from, aim = me(), pupil()
  for _, side in ipairs({ 90, -90 }) do
    pool(lane(toward(from, aim, 5, side), toward(aim, from, 5, -side), 10, 1), 60)
  end
  rush(aim, gap() + 4, 3, { weight = 1.3, slower = 10 })
end

return trial {
  look = "END_ROD",
  greeting = { "A shield covers one. A wall covers everybody.", "Find your way past mine." },
  drills = { sanctuary_wall, aegis_link },
  turns = {
    { below = 0.5, line = "Walls can herd as well as shelter.",
      drills = { corridor, aegis_link, sanctuary_wall } },
  },
  farewell = "You found every gap. Now build walls that have none.",
}
