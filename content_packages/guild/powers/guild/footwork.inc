-- How an instructor gets about. It stops short of any wall.

local DASH_BLOCKS_PER_TICK = 1.2
local LEAP_TICKS = 10

local function travel(goal, ticks, height)
  local from = me()
  local length = distance(from, goal)
  boss:set_ai_enabled(false, ticks + 1)
  for tick = 1, ticks do
    local part = tick / ticks
    local rise = 4 * height * part * (1 - part)
    boss:teleport_to_location(toward(from, goal, length * part):add(0, rise, 0))
    wait(1)
  end
  boss:face_direction_or_location(challenger())
end

local function dash(goal)
  goal = reachable(me(), goal)
  travel(goal, math.ceil(distance(me(), goal) / DASH_BLOCKS_PER_TICK), 0)
end

local function blink(goal)
  boss:spawn_particle_at_self("PORTAL", 30)
  boss:teleport_to_location(reachable(me(), goal))
  boss:face_direction_or_location(challenger())
  boss:play_sound_at_self("ENTITY_ENDERMAN_TELEPORT")
end

-- A place so many blocks from the pupil that has room: straight back if it can, or else aside.
local function open_ground(blocks)
  local best = me()
  for _, degrees in ipairs({ 0, 60, -60, 120, -120, 180 }) do
    local place = reachable(me(), from_pupil(blocks, degrees))
    if distance(place, pupil()) > distance(best, pupil()) + 1 then best = place end
  end
  return best
end

local function withdraw(blocks)
  dash(open_ground(blocks))
end

local function close_in()
  if gap() > 4 then dash(from_pupil(3)) end
end

-- A blow along a lane through `aim`, down which the instructor then charges.
local function rush(aim, length, width, how)
  local from = me()
  local caught = strike(lane(from, aim, length, width), how)
  dash(toward(from, aim, length))
  return caught
end

-- A blow on a disc, in the middle of which the instructor comes down.
local function leap(goal, radius, how)
  how, goal = how or {}, reachable(me(), goal)
  local shape = disc(goal, radius)
  local look = how.look or usual_look
  warn(shape, look, warning_ticks(radius, how), how)
  draw(shape, look)
  every(DRAW_TICKS, LEAP_TICKS, function() draw(shape, look) end)
  travel(goal, LEAP_TICKS, 3)
  burst(shape)
  return land(inside(shape), how, 1)
end

local function quicken(ticks)
  boss:apply_potion_effect("SPEED", ticks, 1)
end
