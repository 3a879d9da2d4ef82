"""The reinforcement entries of a boss's `powers`."""

from typing import TYPE_CHECKING

from mobwright.engine import threat
from mobwright.game.powers import GLOBAL_COOLDOWN
from mobwright.model.definitions.powers import Summon, SummonTrigger
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import ScriptFault
from mobwright.model.rules.events import Hit
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import Elite, Entity, Payload
from mobwright.model.world.geometry import Location, Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_QUALIFYING_DAMAGE = 3
_NEARBY_BLOCKS = 15
_ROD_INTERVAL_TICKS = 100
_ROD_WARNING_TICKS = 60
_ROD_FIREBALL = Payload(power=5)
_ROD_FIREBALL_VELOCITY = Vec(0, -3, 0)

_TRIGGERS = {
    SummonTrigger.ONCE: Trigger.DAMAGED_BY_PLAYER,
    SummonTrigger.ON_HIT: Trigger.DAMAGED_BY_PLAYER,
    SummonTrigger.ON_COMBAT_ENTER: Trigger.ENTER_COMBAT,
    SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL: Trigger.ENTER_COMBAT,
    SummonTrigger.ON_DEATH: Trigger.DEATH,
}


def answer(engine: "Engine", elite: Elite, occasion: Occasion) -> None:
    if isinstance(hit := occasion.event, Hit) and (
        hit.amount < _QUALIFYING_DAMAGE
        or not elite.ai
        or engine.clock.cooldown(elite, GLOBAL_COOLDOWN)
    ):
        return
    for place, summon in enumerate(elite.boss.summons):
        if (
            _TRIGGERS.get(summon.trigger) is occasion.trigger
            and place not in elite.summoned_once
            and engine.bosses.on_difficulty(elite, summon.difficulty_ids)
            and engine.clock.random("summons").chance(summon.chance)
        ):
            if summon.trigger is SummonTrigger.ONCE:
                elite.summoned_once.add(place)
            try:
                _summon(engine, elite, summon)
            except RefusedError as refusal:
                report(engine, elite, "summon", refusal, summon.line)


def report(
    engine: "Engine", elite: Elite, hook: str, refusal: RefusedError, line: int | None = None
) -> None:
    fault = ScriptFault(elite.boss.file, line, hook, str(refusal), elite.boss.id)
    engine.display.script_fault(fault, once=True)


def _summon(engine: "Engine", elite: Elite, summon: Summon) -> None:
    if summon.trigger is SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL:
        at = _spot(engine, elite, summon)
        crystal = engine.spawns.entity("END_CRYSTAL", at, owner=elite, reinforcement=True)
        if summon.lightning_rod:
            _conduct(engine, crystal)
        return
    boss = engine.content.bosses.get(summon.boss or "")
    if boss is None:
        return
    level = elite.level if summon.inherit_level else None
    for _ in range(summon.amount):
        with engine.nesting.event(f"summoning {boss.id}"):
            minion = engine.bosses.build(boss, _spot(engine, elite, summon), level, elite)
            minion.summoner = elite
            engine.bosses.spawn(minion, follows=summon.trigger is not SummonTrigger.ON_DEATH)
            if summon.inherit_aggro:
                minion.threat = dict(elite.threat)
                threat.turn_to_greatest(engine, minion)


def _spot(engine: "Engine", elite: Elite, summon: Summon) -> Location:
    spot = elite.location
    if summon.offset:
        spot = (elite.home if elite.first_phase.is_regional_boss else spot) + summon.offset
    return _surface_near(engine, spot) if summon.spawn_nearby else spot


def _surface_near(engine: "Engine", centre: Location) -> Location:
    random = engine.clock.random("summons")
    x, z = (random.integer(-_NEARBY_BLOCKS, _NEARBY_BLOCKS - 1) for _ in range(2))
    column = centre.shifted(x, 0, z)
    return column.shifted(y=engine.blocks.highest_y(column) + 1 - column.y)


def _conduct(engine: "Engine", crystal: Entity) -> None:
    """A lightning rod marks a place near it every few seconds, for as long as it stands."""

    def mark() -> None:
        if crystal.present:
            at = _surface_near(engine, crystal.location)
            engine.clock.after(_ROD_WARNING_TICKS, lambda: strike(at))
        else:
            timer.cancel()

    def strike(at: Location) -> None:
        engine.combat.lightning(at)
        above = at.shifted(y=1)
        engine.spawns.entity(
            "FIREBALL", above, velocity=_ROD_FIREBALL_VELOCITY, payload=_ROD_FIREBALL
        )

    timer = engine.clock.every(_ROD_INTERVAL_TICKS, mark)
