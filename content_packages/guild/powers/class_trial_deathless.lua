-- Deathless. She is beaten, and beaten again, and gets up both times.

-- @include guild/trial.inc

local function open_grave()
  teach("I have dug you one, just your size. Don't lie in it.")
  local grave = bar(pupil(), 0, 4, 3)
  strike(grave, { weight = 1.2, root(20) })
  pool(grave, 120, { weight = 0.2, slow(30) })
end

local function defiant_roar()
  teach("Defiant Roar. It buys me two hits' grace, and you had best not be near.")
  strike(disc(me(), 4), { shove(0.9) })
  barrier(2, 50)
end

local function refuse_death()
  teach("It is called Refuse Death. Stand well back while I get up.")
  guard(0, 60, "TOTEM_OF_UNDYING")
  mend(0.2)
  strike(disc(me(), 6), { weight = 1.4, look = "TOTEM_OF_UNDYING", toss(0.6) })
end

return trial {
  look = "SOUL",
  greeting = {
    "Three funerals, and I was late leaving each.",
    "When you think I'm done, stay sharp.",
  },
  drills = { open_grave, defiant_roar },
  turns = {
    { below = 0.2, at_once = true, line = "No.", first = refuse_death, rest = 25 },
    { below = 0.12, at_once = true, line = "I said NO.", first = refuse_death,
      drills = { open_grave, open_grave, defiant_roar } },
  },
  farewell = "Oh, very well. Ready your refusal before the blow, mind, and not after.",
}
