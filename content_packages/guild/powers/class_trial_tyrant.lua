-- Tyrant. He rules by decree: each order names the one place where the pupil may be.

-- @include guild/trial.inc

local function kneel()
  teach("KNEEL. At my feet, where it is green, or be made small.")
  local function belittle(player) player:set_scale(0.75, 100) end
  all_but(from_me(2), 2, { belittle, weaken(100) })
end

local function begone()
  teach("Now you bore me. Out of my presence.")
  strike(disc(me(), 6), { weight = 1.2, shove(1.2) })
end

local function no_escape()
  teach("No Escape. The fence only slows you; the middle is what hurts. Find the gate.")
  local cell, posts = pupil(), around(pupil(), 6, 5, 30)
  table.remove(posts, math.random(#posts))
  pool(joined(discs(posts, 1)), 50, { weight = 0, slow(40) })
  strike(disc(cell, 3), { weight = 1.5, slower = 15 })
end

return trial {
  look = "WITCH",
  greeting = { "You may speak when you have won.", "Until then you will do as you are told." },
  drills = { kneel, begone, no_escape },
  turns = {
    { below = 0.3, line = "Guards? Guards! ...Ah. So this is how it ends for my kind.",
      first = function() falter(60) end, rest = 20, drills = { begone, kneel } },
  },
  farewell = "Deposed! Then learn from it: fear is for the enemy, never for your own.",
}
