"""The damage and healing that plugins and scripts ask for."""

from mobwright._core import round2
from mobwright.engine.base.context import Part
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.pipeline import Landed
from mobwright.engine.combat.player_to_elite import Hits
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.combat.threat import SCARED, TAUNTED, Threat
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.hookspecs import combat as hooks
from mobwright.model.limits import MAX_AMOUNT, finite
from mobwright.model.protocol.effects import Healed, HealthSet
from mobwright.model.rules.events import AttackKind, Cancellable, Healing
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status, StatusPulse


class Combat(Part):
    _world: World
    _bodies: Bodies
    _triggers: Triggers
    _threat: Threat
    _statuses: Statuses
    _hits: Hits
    _damage: DamageRouter
    _environment: Environment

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
        with self._nesting.event("a hit on", victim):
            figures = amount, attack, Cause.ENTITY_ATTACK, by_weapon, name, critical, tags
            return _amount(self._hits.directly(attacker, victim, *figures))

    def basic_hit(self, victim: Elite, level: int) -> float:
        return self._hits.basic_hit(victim, level)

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
        with self._nesting.event("a strike on", victim):
            landed = self._damage.deal(attacker, victim, amount, cause, multiplier=multiplier)
            if pushes and landed and landed.fresh:
                self._push(attacker, victim)
            return _amount(landed)

    def strike_exactly(
        self, attacker: Elite, victim: Living, amount: float, *, pushes: bool = False
    ) -> float:
        amount = _checked(amount)
        if victim is attacker:
            return 0.0
        pushes = pushes and self._clock.tick >= victim.immune_until_tick
        with self._nesting.event("a strike on", victim):
            landed = self._damage.exactly(attacker, victim, amount)
            if pushes and landed:
                self._push(attacker, victim)
        victim.immune_until_tick = 0
        return _amount(landed)

    def _push(self, attacker: Elite, victim: Living) -> None:
        if victim is not attacker and victim.alive:
            self._bodies.recoil(victim, attacker)

    def wound(self, attacker: Player, victim: Living, amount: float, cause: Cause) -> float:
        amount = _checked(amount)
        with self._nesting.event("a wound to", victim):
            return _amount(self._damage.wound(attacker, victim, amount, cause))

    def hurt(self, victim: Living, amount: float, cause: Cause = Cause.CUSTOM) -> float:
        amount = _checked(amount)
        with self._nesting.event("damage to", victim):
            return _amount(self._damage.deal(None, victim, amount, cause))

    def pulse(self, entity: Living, status: Status, pulse: StatusPulse) -> None:
        """A status heals or hurts. On an elite, the damage counts as that of its giver's weapon."""
        if pulse.cause is None:
            self.heal(entity, pulse.amount)
        elif pulse.lethal or entity.health > pulse.amount:
            source = self._world.entity(status.source or "")
            if isinstance(source, Player) and isinstance(entity, Elite):
                amount, name = _checked(pulse.amount), pulse.name or status.name
                self._hits.directly(
                    source, entity, amount, AttackKind.DIRECT, pulse.cause, True, name
                )
            elif isinstance(source, Player):
                self.wound(source, entity, pulse.amount, pulse.cause)
            else:
                self._damage.deal(None, entity, pulse.amount, pulse.cause)

    def heal(self, entity: Living, amount: float, *, natural: bool = False) -> float:
        amount = _checked(amount)
        if isinstance(entity, Player) and entity.alive and entity.health < entity.max_health:
            healing = Healing(amount=amount, player=entity, natural=natural)
            with self._nesting.event("healing", entity):
                allowed = self._hooks.offer(hooks.before_heal, healing)
            amount = healing.amount if allowed else 0.0
        if isinstance(entity, Elite) and entity.alive:
            heal = Cancellable()
            with self._nesting.event("healing", entity):
                self._triggers.fire(entity, Trigger.HEAL, event=heal)
            if heal.cancelled:
                return 0.0
        gained = min(amount, entity.max_health - entity.health)
        if gained <= 0 or not entity.alive:
            return 0.0
        entity.health = min(entity.health + amount, entity.max_health)
        self._emit(Healed(entity.id, gained, entity.health))
        self._events.healed(entity)
        return gained

    def set_health(self, entity: Living, health: float) -> None:
        if entity.alive and _checked(health) > 0:
            before, entity.health = entity.health, min(health, entity.max_health)
            self._emit(HealthSet(entity.id, entity.health, entity.max_health))
            if entity.health > before:
                self._events.healed(entity)

    def explode(self, centre: Location, power: float, by: Living | None = None) -> None:
        with self._nesting.event("an explosion"):
            self._environment.explode(centre, _checked(power), by, None)

    def lightning(self, at: Location) -> None:
        with self._nesting.event("lightning"):
            self._environment.lightning(at)

    def taunt(self, elite: Elite, player: Player, ticks: int, threat: float = 0.0) -> None:
        if threat := _checked(threat):
            elite.threat[player.id] = min(elite.threat.get(player.id, 0.0) + threat, MAX_AMOUNT)
        with self._nesting.event("a taunt of", elite):
            taunt = Status(TAUNTED, ticks, source=player.id, shown=False)
            self._statuses.apply(elite, taunt, replace=True)
            self._threat.target_top_threat(elite)

    def scare(self, mob: Mob, player: Player, ticks: int) -> None:
        fear = Status(SCARED, ticks, source=player.id, shown=False)
        self._statuses.apply(mob, fear, replace=True)

    def hold_in_combat(self, elite: Elite, ticks: int) -> None:
        self._threat.hold_in_combat(elite, ticks)


def _checked(amount: float) -> float:
    return min(max(finite("an amount", amount), 0.0), MAX_AMOUNT)


def _amount(landed: Landed | None) -> float:
    return landed.amount if landed else 0.0
