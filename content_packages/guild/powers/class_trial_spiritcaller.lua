-- Spiritcaller. Whatever he does, an ancestor does again a moment later, in the same place.

-- @include guild/trial.inc

local ECHO_TICKS = 30

local function echoed(shape)
  strike(shape)
  wait(ECHO_TICKS)
  strike(shape, { weight = 0.6, look = "SOUL", moving = true })
end

local function ancestral_echo()
  teach("Ancestral Echo: all that I do happens twice. Don't step back in. Back in.")
  echoed(disc(pupil(), 3))
end

local function grandmothers_word()
  teach("Grandmother had a long reach. Long reach.")
  echoed(fan(me(), pupil(), gap() + 4, 6))
end

local function spirit_link()
  teach("Spirit Link. We three share each wound, until you send them home. Home.")
  local elders = call("spirit", around(me(), 2, 4, 70), 240)
  share_wounds(elders, 0.6)
  if outlast(standing(elders), 100) then return end
  mend(0.04)
  wait(ECHO_TICKS)
  mend(0.02)
end

return trial {
  look = "SCULK_SOUL",
  greeting = { "Welcome. Welcome.", "Forgive the family. They repeat everything. Everything." },
  drills = { ancestral_echo, spirit_link, grandmothers_word },
  rest = 30,
  farewell = "Well done. Well done. Heal once, and let the dead do it over.",
}
