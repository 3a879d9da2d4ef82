-- Grovekeeper. He stays put and grows a wood round himself. Each tree that stands protects him.

-- @include guild/trial.inc

local grove = {}

local function verdant_bloom()
  teach("Verdant Bloom. Each sapling thickens my bark, so bring an axe.")
  dismiss(grove)
  grove = call("sapling", around(me(), 3, 5, 60))
  local this_grove = grove
  guard(function() return 1 - 0.2 * #living(this_grove) end, standing(grove), "CHERRY_LEAVES")
  pause(40)
end

local function thorn_ward()
  teach("Thorn Ward: briars round me and round my trees. They soon wither.")
  local beds = places_of(grove)
  table.insert(beds, me())
  pool(joined(discs(beds, 3)), 40, { weight = 0.7 })
  pause(85)
end

local function roots()
  teach("My roots come looking for you. They are slow, but they do not give up.")
  barrage(4, 18, function() return disc(pupil(), 2) end, { weight = 0.7, root(10) })
end

local function autumn()
  dismiss(grove)
  grove = {}
  all_but(me(), 4, { look = "CHERRY_LEAVES" })
  falter(60)
end

return trial {
  greeting = { "I stood still once, to think.", "Now there is a forest here." },
  habit = function() boss:apply_potion_effect("SLOWNESS", -1, 4) end,
  drills = { verdant_bloom, roots, thorn_ward, roots },
  turns = {
    { below = 0.3, line = "Autumn. Come under the boughs while the leaves fall.",
      first = autumn, drills = { roots, thorn_ward } },
  },
  farewell = "Felled, and gladly. Choose good ground, and let them come to your shade.",
}
