-- Priest. His prayer always goes to whoever is worst off, so half-finished work is wasted.

-- @include guild/trial.inc

local flock = {}

local function prayer_of_mending()
  if #living(flock) == 0 then flock = call("novice", around(me(), 2, 3, 90)) end
  teach("A Prayer of Mending finds the weakest first. Finish what you start.")
  pause(40)
  local weakest
  for _, novice in ipairs(living(flock)) do
    if not weakest or novice:get_health() < weakest:get_health() then weakest = novice end
  end
  if weakest then soothe(1)(weakest) else mend(0.04) end
  strike(disc(pupil(), 2))
end

local function wash(player)
  context.world:get_entity(player.uuid):remove_potion_effect("POISON")
end

local function purify()
  teach("This censer sickens. The green water will Purify you: go and wash.")
  strike(fan(me(), pupil(), 11, 7), { weight = 0.8, look = "WITCH", potion("POISON", 60) })
  blessing(from_pupil(3, 90), 2, 50, { wash, soothe(0.02) })
  wait(40)
end

local function sign_of_blessing()
  teach("Down, and across. Stand in a corner of the sign.")
  local centre = pupil()
  ripple({ bar(centre, 0, 12, 2), bar(centre, 90, 8, 2) }, 10, { slower = 10 })
end

return trial {
  look = "WAX_OFF",
  greeting = { "I cannot save everybody at once.", "So I have become very good at choosing." },
  drills = { prayer_of_mending, sign_of_blessing, purify },
  farewell = "Go in peace. Look always for the one who is nearest the floor.",
}
