-- Spellcaster. Three spells and a purse of Mana, which he counts aloud until it is empty.

-- @include guild/trial.inc

local FULL_MANA = 100

local mana = FULL_MANA

local function spend(cost)
  if mana < cost then
    teach("And that is an empty purse. Observe how very hittable I am.")
    falter(70)
    mana = FULL_MANA
  end
  mana = mana - cost
  hint("&bHis Mana: " .. mana)
end

local function arcane_bolt()
  teach("Arcane Bolt, twenty Mana. It flies straight, so stand crooked.")
  spend(20)
  strike(lane(me(), pupil(), 20, 2), { weight = 1.1 })
end

local function blink_away()
  teach("Blink, thirty. It leaves a nasty draught where I was.")
  spend(30)
  local left_behind = me()
  blink(open_ground(8))
  strike(disc(left_behind, 3), { weight = 0.8 })
end

local function mana_ward()
  teach("Mana Ward, thirty. It blunts three hits, so make them cheap ones.")
  spend(30)
  barrier(3, 100)
end

return trial {
  look = "WITCH",
  greeting = { "Magic is nine parts arithmetic.", "I have a hundred Mana. Do count along." },
  drills = { arcane_bolt, blink_away, arcane_bolt, mana_ward },
  rest = 30,
  farewell = "Full marks. Always keep back the price of a Blink.",
}
