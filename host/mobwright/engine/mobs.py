"""A mob's tick: it picks a target, attacks, and moves. It finds no paths."""

import math
from typing import TYPE_CHECKING

from mobwright.engine import (
    attacks,
    companions,
    dragon,
    footing,
    gaits,
    hazards,
    physics,
    playable,
    spells,
    teleporting,
    tempers,
    threat,
)
from mobwright.engine.bodies import carrier
from mobwright.engine.terrain import Terrain
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import Gait, Style, Temper, Trait
from mobwright.model.world.statuses import OF_THIS_BODY, Modifier, Stat, Status

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_LOOK_INTERVAL_TICKS = 5
_FORCED_LOOK_INTERVAL_TICKS = 20
_COMBAT_CHECK_TICKS = 20
_LEASH_CHECK_TICKS = 60
_GLIDE_SPEED = 0.5
_NO_PUSH = (0.0, 0.0)
_MAX_PUSH = 0.27
_AIR_PUSH = 0.02
_DROWSY_SPEED = 0.12
_HOVER_HEIGHT = 4
_DEEPEST_LOOK_BLOCKS = 128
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
            if mob.boss.neutral:
                tempers.stir_elites(engine, mob)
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
    if Trait.TELEPORTS in mob.species.traits:
        teleporting.roam(engine, mob)


def _fight(engine: "Engine", mob: Mob, phase: int) -> None:
    if mob.loyalty:
        companions.pick_foe(engine, mob, mob.loyalty, looks=phase % _LOOK_INTERVAL_TICKS == 0)
    else:
        if mob.target and not threat.can_keep(mob, mob.target):
            mob.target = None
            phase = 0
        forced = mob.species.temper is Temper.FORCED
        interval = _FORCED_LOOK_INTERVAL_TICKS if forced else _LOOK_INTERVAL_TICKS
        if mob.target is None and phase % interval == 0:
            threat.look_around(engine, mob)
    if not mob.alive or threat.SCARED in mob.statuses or _is_busy(engine, mob):
        return
    if mob.target:
        if mob.species.unplayed:
            playable.count_gaps(engine, mob, mob.species.unplayed)
        attacks.press(engine, mob, mob.target)
    if mob.species.spell and mob.alive and not _is_busy(engine, mob):
        spells.cast(engine, mob, mob.species.spell)


def _is_busy(engine: "Engine", mob: Mob) -> bool:
    return engine.clock.tick < mob.routine.busy_until_tick


def _travel(engine: "Engine", mob: Mob) -> None:
    terrain, driver = engine.world.space(mob.world).terrain, _driver(mob)
    goal, pace = _goal(engine, driver)
    x, y, z = mob.x, mob.y, mob.z
    if mob.species.fly:
        phases = Trait.PHASES in mob.species.traits
        physics.move(mob, terrain, flight=_flight(engine, mob, goal), through_blocks=phases)
    else:
        push = _push(mob, goal, pace) if goal else _NO_PUSH
        if mob.species.gait is Gait.WALK:
            physics.move(mob, terrain, *push)
        else:
            _stride(engine, mob, terrain, goal, push)
        if terrain.has_blocks and mob.species.traits:
            playable.count_terrain_gaps(engine, mob, goal)
    if (mob.x, mob.y, mob.z) != (x, y, z):
        if mob.species.gait is Gait.STRAFE and mob.target:
            goal = mob.target.location
        if goal:
            mob.yaw = math.degrees(math.atan2(x - goal.x, goal.z - z))
        engine.bodies.moved(mob)
        if not mob.species.fly:
            hazards.fall(engine, mob, y - mob.y)


def _stride(
    engine: "Engine", mob: Mob, terrain: Terrain, goal: Location | None, push: tuple[float, float]
) -> None:
    flight = None
    match mob.species.gait:
        case Gait.HOVER:
            flight = gaits.lift(engine, mob)
        case Gait.LEAP if threat.SCARED not in mob.statuses:
            gaits.leap(engine, mob)
        case Gait.HOP if goal:
            gaits.hop(engine, mob, goal, math.hypot(*push))
            push = _NO_PUSH
        case Gait.FLOP if engine.blocks.material(mob.location) != "WATER" and not mob.errand:
            gaits.flop(engine, mob)
            push = _NO_PUSH
    physics.move(mob, terrain, *push, flight=flight)


def _driver(mob: Mob) -> Mob:
    """A rider who has somewhere to go steers its mount."""
    for rider in mob.passengers:
        if isinstance(rider, Mob) and rider.ai and rider.aware and (rider.target or rider.errand):
            return rider
    return mob


def _goal(engine: "Engine", mob: Mob) -> gaits.Heading:
    if not mob.aware:
        return gaits.STAY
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
    if _is_busy(engine, mob):
        return gaits.STAY
    if mob.target:
        return gaits.in_fight(engine, mob, mob.target)
    return companions.heel(mob, mob.loyalty) if mob.loyalty else gaits.STAY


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
    if mob.aware and mob.species.style is Style.SHOT and not (mob.errand or mob.dragon_phase):
        goal = goal.shifted(y=_hover_base_y(engine, mob) + _HOVER_HEIGHT - goal.y)
    way = goal - here
    step = way.unit() * min(mob.species.fly, way.length)
    return step.x, step.y, step.z


def _hover_base_y(engine: "Engine", mob: Mob) -> float:
    """The ground beneath it. One that must see eye to eye sinks towards the nearest player."""
    ground = footing.ground_below(engine, mob.location, _DEEPEST_LOOK_BLOCKS)
    base_y = ground.y if ground else mob.y - _HOVER_HEIGHT
    if mob.target is None and mob.species.sight_height < math.inf:
        near = (it for it in engine.world.players_near(mob, mob.follow_range) if it.fighting)
        if player := min(near, key=mob.distance_to, default=None):
            return min(base_y, player.y)
    return base_y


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
