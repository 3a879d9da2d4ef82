"""A mob's tick: it picks a target, attacks, and walks straight, finding no paths."""

import math
from typing import TYPE_CHECKING

from mobwright.engine import attacks, companions, dragon, hazards, physics, threat
from mobwright.engine.bodies import carrier
from mobwright.model.entities import Elite, Mob
from mobwright.model.geometry import Location, Vec
from mobwright.model.species import Style
from mobwright.model.statuses import OF_THIS_BODY, Modifier, Stat, Status

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_LOOK_INTERVAL_TICKS = 5
_COMBAT_CHECK_TICKS = 20
_LEASH_CHECK_TICKS = 60
_GLIDE_SPEED = 0.5
_MAX_PUSH = 0.27
_AIR_PUSH = 0.02
_DROWSY_SPEED = 0.12
_HOVER_HEIGHT = 4
_ARRIVAL_DISTANCE = 1
_FLEEING_PACE = 1.2
_FLEEING_STRIDE = 8
_RETURNING = Status(
    "RETURNING",
    None,
    modifiers=(Modifier(Stat.INVULNERABILITY, set_to=1),),
    shown=False,
    detail=OF_THIS_BODY,
)


def tick_mob(engine: "Engine", mob: Mob) -> None:
    if not mob.alive:
        return
    phase = engine.clock.tick + mob.serial
    if isinstance(mob, Elite):
        if phase % _COMBAT_CHECK_TICKS == 0:
            threat.check_combat(engine, mob)
        if mob.returning or (phase % _LEASH_CHECK_TICKS == 0 and _is_past_leash(mob)):
            _glide_home(engine, mob)
            return
    if mob.ai and mob.aware:
        _fight(engine, mob, phase)
    if not mob.alive:
        return
    if mob.ai and not mob.vehicle:
        _travel(engine, mob)
    else:
        mob.vx = mob.vy = mob.vz = 0.0
    hazards.touch_blocks(engine, mob)


def _fight(engine: "Engine", mob: Mob, phase: int) -> None:
    if mob.loyalty:
        companions.pick_foe(engine, mob, mob.loyalty, looks=phase % _LOOK_INTERVAL_TICKS == 0)
    else:
        if mob.target and not threat.can_keep(mob, mob.target):
            mob.target = None
            phase = 0
        if mob.target is None and phase % _LOOK_INTERVAL_TICKS == 0:
            threat.look_around(engine, mob)
    if mob.target and mob.alive and threat.SCARED not in mob.statuses:
        attacks.press(engine, mob, mob.target)


def _travel(engine: "Engine", mob: Mob) -> None:
    terrain = engine.world.space(mob.world).terrain
    goal, pace = _goal(engine, _driver(mob))
    x, y, z = mob.x, mob.y, mob.z
    if mob.species.fly:
        physics.move(mob, terrain, flight=_flight(engine, mob, goal))
    elif goal:
        physics.move(mob, terrain, *_push(mob, goal, pace))
    else:
        physics.move(mob, terrain)
    if (mob.x, mob.y, mob.z) != (x, y, z):
        if goal:
            mob.yaw = math.degrees(math.atan2(x - goal.x, goal.z - z))
        engine.bodies.moved(mob)
        if not mob.species.fly:
            hazards.fall(engine, mob, y - mob.y)


def _driver(mob: Mob) -> Mob:
    """A rider who has somewhere to go steers its mount."""
    for rider in mob.passengers:
        if isinstance(rider, Mob) and rider.ai and rider.aware and (rider.target or rider.errand):
            return rider
    return mob


def _goal(engine: "Engine", mob: Mob) -> tuple[Location | None, float]:
    """Where it wants to be, and the factor on its speed."""
    if not mob.aware:
        return None, 1.0
    fright = mob.statuses.get(threat.SCARED)
    if fright and (terror := engine.world.entity(fright.status.source or "")):
        away = Vec(mob.x - terror.x, 0, mob.z - terror.z).unit()
        return mob.location + away * _FLEEING_STRIDE, _FLEEING_PACE
    if errand := mob.errand:
        arrived = carrier(mob).location.distance_to(errand.goal) <= _ARRIVAL_DISTANCE
        if not arrived and engine.clock.tick < errand.until_tick:
            return errand.goal, errand.speed
        mob.errand = None
        if not arrived and errand.teleport_on_timeout:
            engine.bodies.teleport(mob, errand.goal)
    if mob.dragon_phase:
        return dragon.next_goal(mob, engine.clock.tick, engine.blocks.highest_y(mob.home) + 1), 1.0
    if mob.target and not attacks.in_position(engine, mob, mob.target):
        return mob.target.location, 1.0
    if mob.loyalty and not mob.target:
        return companions.heel(mob, mob.loyalty)
    return None, 1.0


def _push(mob: Mob, goal: Location, pace: float) -> tuple[float, float]:
    dx, dz = goal.x - mob.x, goal.z - mob.z
    distance = math.hypot(dx, dz)
    if not distance:
        return 0.0, 0.0
    attribute = min(mob.speed, _DROWSY_SPEED) if threat.is_drowsy(mob) else mob.speed
    speed = attribute * mob.species.chase * max(pace, 0.0)
    push = min((speed if mob.on_ground else _AIR_PUSH) * min(speed, 1.0), _MAX_PUSH)
    closing = (mob.vx * dx + mob.vz * dz) / distance
    push = max(0.0, min(push, distance - closing))
    return dx / distance * push, dz / distance * push


def _flight(engine: "Engine", mob: Mob, goal: Location | None) -> tuple[float, float, float]:
    here = mob.location
    if not mob.speed and mob.base_stats[Stat.SPEED]:
        return 0.0, 0.0, 0.0
    goal = goal or here
    if mob.aware and mob.species.style not in (Style.MELEE, Style.NONE) and not mob.errand:
        goal = goal.shifted(y=engine.blocks.highest_y(here) + 1 + _HOVER_HEIGHT - goal.y)
    way = goal - here
    step = way.unit() * min(mob.species.fly, way.length)
    return step.x, step.y, step.z


def _is_past_leash(elite: Elite) -> bool:
    radius = elite.leash_radius
    return radius >= 1 and elite.ai and carrier(elite).location.distance_to(elite.home) > radius


def _glide_home(engine: "Engine", elite: Elite) -> None:
    if not elite.returning:
        elite.returning = True
        engine.statuses.apply(elite, _RETURNING)
    body = carrier(elite)
    body.vx = body.vy = body.vz = 0.0
    if _GLIDE_SPEED < body.location.distance_to(elite.home) < math.inf:
        step = (elite.home - body.location).unit() * _GLIDE_SPEED
        engine.world.relocate(body, body.location + step)
        engine.bodies.moved(body)
        return
    engine.bodies.teleport(elite, elite.home)
    elite.returning = False
    engine.statuses.clear(elite, _RETURNING.name)
    threat.leave_combat(engine, elite)
    engine.bosses.reset(elite)
