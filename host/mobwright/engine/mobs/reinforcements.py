"""The reinforcement entries of a boss's `powers`."""

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.threat import Threat
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.mobs.spawns import Spawns
from mobwright.engine.world.blocks import Blocks
from mobwright.game.powers import GLOBAL_COOLDOWN
from mobwright.model.definitions.powers import Summon, SummonTrigger
from mobwright.model.limits import RefusedError
from mobwright.model.rules.events import Hit
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import Elite, Entity, Payload
from mobwright.model.world.geometry import Location, Vec

_QUALIFYING_DAMAGE = 3
_NEARBY_BLOCKS, _NEARBY_TRIES = 15, 30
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


class Reinforcements(Part):
    _queries: Queries
    _blocks: Blocks
    _threat: Threat
    _combat: Combat
    _bosses: Bosses
    _spawns: Spawns

    def answer(self, elite: Elite, occasion: Occasion) -> None:
        if isinstance(hit := occasion.event, Hit) and (
            hit.amount < _QUALIFYING_DAMAGE
            or not elite.ai
            or self._clock.cooldown(elite, GLOBAL_COOLDOWN)
        ):
            return
        for place, summon in enumerate(elite.boss.summons):
            if (
                _TRIGGERS.get(summon.trigger) is occasion.trigger
                and place not in elite.summoned_once
                and self._queries.on_difficulty(elite, summon.difficulty_ids)
                and self._clock.random("summons").chance(summon.chance)
            ):
                if summon.trigger is SummonTrigger.ONCE:
                    elite.summoned_once.add(place)
                try:
                    self._summon(elite, summon)
                except RefusedError as refusal:
                    self._bosses.report(elite, "summon", refusal, summon.line)

    def _summon(self, elite: Elite, summon: Summon) -> None:
        if summon.trigger is SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL:
            at = self._spot(elite, summon)
            crystal = self._spawns.entity("END_CRYSTAL", at, owner=elite, reinforcement=True)
            if summon.lightning_rod:
                self._run_lightning_rod(crystal)
            return
        boss = self._context.content.bosses.get(summon.boss or "")
        if boss is None:
            return
        level = elite.level if summon.inherit_level else None
        for _ in range(summon.amount):
            with self._nesting.event(f"summoning {boss.id}"):
                minion = self._bosses.build(boss, self._spot(elite, summon), level, elite)
                minion.summoner = elite
                self._bosses.spawn(minion, follows=summon.trigger is not SummonTrigger.ON_DEATH)
                if summon.inherit_aggro:
                    minion.threat = dict(elite.threat)
                    self._threat.target_top_threat(minion)

    def _spot(self, elite: Elite, summon: Summon) -> Location:
        spot = elite.location
        if summon.offset:
            spot = (elite.home if elite.first_phase.is_regional_boss else spot) + summon.offset
        return self._surface_near(spot) if summon.spawn_nearby else spot

    def _surface_near(self, centre: Location) -> Location:
        random = self._clock.random("summons")
        for _ in range(_NEARBY_TRIES):
            x, z = (random.integer(-_NEARBY_BLOCKS, _NEARBY_BLOCKS - 1) for _ in range(2))
            column = centre.shifted(x, 0, z)
            top = column.shifted(y=self._blocks.highest_y(column) - column.y)
            if self._blocks.is_solid(top):
                return top.shifted(y=1)
        return centre

    def _run_lightning_rod(self, crystal: Entity) -> None:
        """A lightning rod marks a place near it every few seconds, for as long as it stands."""

        def mark() -> None:
            if crystal.present:
                at = self._surface_near(crystal.location)
                self._clock.after(_ROD_WARNING_TICKS, lambda: strike(at))
            else:
                timer.cancel()

        def strike(at: Location) -> None:
            self._combat.lightning(at)
            above = at.shifted(y=1)
            self._spawns.entity(
                "FIREBALL", above, velocity=_ROD_FIREBALL_VELOCITY, payload=_ROD_FIREBALL
            )

        timer = self._clock.every(_ROD_INTERVAL_TICKS, mark)
