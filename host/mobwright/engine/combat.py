"""The damage and healing that plugins and scripts ask for."""

from typing import TYPE_CHECKING

from mobwright._core import round2
from mobwright.engine import hazards, hits, routes, strikes
from mobwright.engine import threat as targeting
from mobwright.engine.bodies import KNOCKBACK
from mobwright.engine.damage import Landed
from mobwright.hookspecs import combat as hooks
from mobwright.model.limits import MAX_AMOUNT, finite
from mobwright.model.protocol.effects import Healed, HealthSet
from mobwright.model.rules.events import AttackKind, Cancellable, Damage, Healing
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Combat:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._event = engine.nesting.event

    def hit(
        self,
        attacker: Player,
        victim: Elite,
        amount: float,
        *,
        by_weapon: bool = True,
        rounded: bool = True,
        attack: AttackKind = AttackKind.DIRECT,
        name: str = "base",
        critical: bool = False,
        tags: frozenset[str] = frozenset(),
    ) -> float:
        amount = round2(_checked(amount)) if rounded else _checked(amount)
        with self._event("a hit on", victim):
            cause = Cause.ENTITY_ATTACK
            landed = hits.directly(
                self._engine,
                attacker,
                victim,
                amount,
                attack,
                cause,
                by_weapon,
                name,
                critical,
                tags,
            )
            return _amount(landed)

    def basic_hit(self, victim: Elite, level: int) -> float:
        return hits.basic_hit(self._engine, victim, level)

    def strike(
        self,
        attacker: Elite,
        victim: Living,
        amount: float = 1.0,
        *,
        multiplier: float = 1.0,
        cause: Cause = Cause.ENTITY_ATTACK,
        pushes: bool = False,
    ) -> float:
        amount, multiplier = _checked(amount), _checked(multiplier)
        with self._event("a strike on", victim):
            landed = routes.damage(
                self._engine, attacker, victim, amount, cause, multiplier=multiplier
            )
            if pushes and landed and landed.fresh:
                self._push(attacker, victim)
            return _amount(landed)

    def strike_exactly(
        self, attacker: Elite, victim: Living, amount: float, *, pushes: bool = False
    ) -> float:
        amount = _checked(amount)
        if victim is attacker:
            return 0.0
        pushes = pushes and self._engine.clock.tick >= victim.immune_until_tick
        with self._event("a strike on", victim):
            if isinstance(victim, Player):
                landed = strikes.exactly(self._engine, attacker, victim, amount)
            else:
                victim.immune_until_tick = 0
                landed = routes.damage(self._engine, attacker, victim, amount, Cause.ENTITY_ATTACK)
            if pushes and landed:
                self._push(attacker, victim)
        victim.immune_until_tick = 0
        return _amount(landed)

    def _push(self, attacker: Elite, victim: Living) -> None:
        if victim is not attacker and victim.alive:
            self._engine.bodies.knock_back(victim, victim.location - attacker.location, KNOCKBACK)

    def wound(self, attacker: Player, victim: Living, amount: float, cause: Cause) -> float:
        engine, amount = self._engine, _checked(amount)
        with self._event("a wound to", victim):
            if isinstance(victim, Elite):
                return _amount(
                    hits.directly(engine, attacker, victim, amount, AttackKind.DIRECT, cause, False)
                )
            if not engine.pipeline.allows(victim, attacker, cause):
                return 0.0
            lines = engine.pipeline.given(amount)
            damage = Damage(
                amount=amount, working=lines, victim=victim, cause=cause, attacker=attacker
            )
            return _amount(engine.pipeline.land(damage, paced=False))

    def hurt(self, victim: Living, amount: float, cause: Cause = Cause.CUSTOM) -> float:
        amount = _checked(amount)
        with self._event("damage to", victim):
            return _amount(routes.damage(self._engine, None, victim, amount, cause))

    def heal(self, entity: Living, amount: float, *, natural: bool = False) -> float:
        amount = _checked(amount)
        if isinstance(entity, Player) and entity.alive and entity.health < entity.max_health:
            healing = Healing(amount=amount, player=entity, natural=natural)
            with self._event("healing", entity):
                allowed = self._engine.hooks.offer(hooks.before_heal, healing)
            amount = healing.amount if allowed else 0.0
        if isinstance(entity, Elite) and entity.alive:
            heal = Cancellable()
            with self._event("healing", entity):
                self._engine.bosses.fire(entity, Trigger.HEAL, event=heal)
            if heal.cancelled:
                return 0.0
        gained = min(amount, entity.max_health - entity.health)
        if gained <= 0 or not entity.alive:
            return 0.0
        entity.health = min(entity.health + amount, entity.max_health)
        self._engine.emit(Healed(entity.id, gained, entity.health))
        return gained

    def set_health(self, entity: Living, health: float) -> None:
        if entity.alive and _checked(health) > 0:
            entity.health = min(health, entity.max_health)
            self._engine.emit(HealthSet(entity.id, entity.health, entity.max_health))

    def explode(self, centre: Location, power: float, by: Living | None = None) -> None:
        with self._event("an explosion"):
            hazards.explode(self._engine, centre, _checked(power), by, None)

    def lightning(self, at: Location) -> None:
        with self._event("lightning"):
            hazards.lightning(self._engine, at)

    def taunt(self, elite: Elite, player: Player, ticks: int, threat: float = 0.0) -> None:
        if threat := _checked(threat):
            elite.threat[player.id] = min(elite.threat.get(player.id, 0.0) + threat, MAX_AMOUNT)
        with self._event("a taunt of", elite):
            taunt = Status(targeting.TAUNTED, ticks, source=player.id, shown=False)
            self._engine.statuses.apply(elite, taunt, replace=True)
            targeting.turn_to_greatest(self._engine, elite)

    def scare(self, mob: Mob, player: Player, ticks: int) -> None:
        fright = Status(targeting.SCARED, ticks, source=player.id, shown=False)
        self._engine.statuses.apply(mob, fright, replace=True)

    def hold_in_combat(self, elite: Elite, ticks: int) -> None:
        elite.calm_from_tick = max(elite.calm_from_tick, self._engine.clock.tick + ticks)


def _checked(amount: float) -> float:
    return min(max(finite("an amount", amount), 0.0), MAX_AMOUNT)


def _amount(landed: Landed | None) -> float:
    return landed.amount if landed else 0.0
