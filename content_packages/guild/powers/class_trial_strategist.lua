-- Strategist. The floor is a board, and each move is laid to catch the answer to the last.

-- @include guild/trial.inc

local function board(centre, parity)
  local squares = {}
  for row = -1, 1 do
    for file = -1, 1 do
      if (row + file) % 2 == parity then
        table.insert(squares, disc(on_floor(centre.x + 4 * row, centre.z + 4 * file), 2))
      end
    end
  end
  return joined(squares)
end

local function chequers()
  teach("White squares, then black. Step onto whatever has just been struck.")
  local centre = pupil()
  strike(board(centre, 0))
  strike(board(centre, 1))
end

local function perfect_formation()
  teach("A Perfect Formation needs three corners. Take any one of them.")
  local corners = call("archer", around(me(), 3, 4), 240)
  local function is_whole() return #living(corners) == 3 end
  guard(0.3, is_whole)
  tether(corners)
  if outlast(function() return is_whole() end, 140) then
    dismiss(corners)
    falter(50)
  end
end

local function fallback()
  teach("Fallback is not flight. I leave something where you will follow.")
  local left_behind = me()
  withdraw(9)
  ripple({ disc(left_behind, 4), lane(me(), left_behind, 10, 2) }, 25)
end

return trial {
  look = "ENCHANTED_HIT",
  greeting = { "I have played this fight through eleven times.", "You win in two. Show me which." },
  drills = { chequers, perfect_formation, fallback },
  turns = {
    { below = 0.35, line = "The endgame, already?", rest = 20, drills = { fallback, chequers } },
  },
  farewell = "A twelfth way. How delightful. Be two moves ahead, and tell your friends both.",
}
