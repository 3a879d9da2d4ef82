"""The one pipeline that all damage goes through, and the one place where anything dies.

The stages are veto, formula, boss powers, adjust, apply and after. `damage.py` picks the formula,
which calls `allows` for the veto, calculates the amount, and passes the result to `land`.
"""

from collections.abc import Callable, Iterable
from typing import Any

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.combat.threat import Threat, add
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.world import dragon
from mobwright.engine.world.matches import MatchIndex
from mobwright.engine.world.sides import is_friendly_fire
from mobwright.engine.world.spawning import Population
from mobwright.hookspecs import combat as hooks
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.protocol.effects import DamageCancelled, Damaged
from mobwright.model.rules.events import HOST, Damage, Hit, Strike, WorkingLine
from mobwright.model.rules.triggers import Trigger
from mobwright.model.rules.work import DAMAGE_DEALT, DAMAGE_TRIED
from mobwright.model.world.causes import FIRE_CAUSES, Cause
from mobwright.model.world.entities import HIT_IMMUNITY_TICKS, Elite, Living, Mob, Player, Tally
from mobwright.model.world.statuses import Stat

_STATUS_ORDER = 150
_ROUNDING_ERROR = 1e-12
"""The share of maximum health that is only what is left over from subtracting floats."""


@attrs.frozen
class Landed:
    amount: float
    fresh: bool
    """It opened the victim's hit immunity, and so may knock back."""


def breakdown(steps: Iterable[tuple[str, float | None, float]] | None) -> list[WorkingLine] | None:
    """The Rust core's steps as the first lines of an event's breakdown."""
    if steps is None:
        return None
    return [WorkingLine(name, HOST, amount, factor) for name, factor, amount in steps]


def gated(ungated: list[WorkingLine] | None, amount: float) -> list[WorkingLine] | None:
    """The breakdown of gear that is above its skill: what it would do, and then what it does."""
    if not ungated or ungated[-1].amount == amount:
        return ungated
    factor = amount / ungated[-1].amount if ungated[-1].amount else None
    return [*ungated, WorkingLine("gear requirement", HOST, amount, factor)]


class Pipeline(Part):
    _match_index: MatchIndex
    _population: Population
    _triggers: Triggers
    _threat: Threat
    _statuses: Statuses

    def given(self, amount: float, name: str = "base") -> list[WorkingLine] | None:
        """The breakdown of an amount that no formula made."""
        return [WorkingLine(name, HOST, amount)] if self._context.explain else None

    def allows(self, victim: Living, attacker: Living | None, cause: Cause) -> bool:
        """The veto stage."""
        self._ledger.charge(DAMAGE_TRIED)
        if not (victim.fighting if isinstance(victim, Player) else victim.alive):
            return False
        if victim.invulnerable and cause is not Cause.VOID:
            return False
        if cause in FIRE_CAUSES and self._statuses.is_fireproof(victim):
            return False
        if is_friendly_fire(victim, attacker):
            return False
        return not self._hooks.ask(hooks.is_damage_vetoed, victim, attacker)

    def is_immune(self, victim: Living, amount: float) -> bool:
        return self._clock.tick < victim.immune_until_tick and amount <= victim.last_damage

    def land(self, damage: Damage, *, paced: bool = True, whole: bool = True) -> Landed | None:
        """The stages after the formula. None if the damage did not happen.

        Hit immunity holds back what is `paced`. A larger hit than the one that opened it lands
        `whole`, or else only by the difference.
        """
        victim, offered = damage.victim, damage.amount
        fresh = paced and self._clock.tick >= victim.immune_until_tick
        if paced and not fresh:
            if offered <= victim.last_damage:
                return None
            if not whole:
                damage.settle("hit immunity", HOST, offered - victim.last_damage)

        self._ledger.charge(DAMAGE_DEALT)
        if not isinstance(damage, Hit):
            damage.source = self._clock.power
        body = victim.body_count if isinstance(victim, Elite) else 0
        self._run_powers(damage)
        if not damage.cancelled:
            self._adjust(damage)
        if not victim.alive or (isinstance(victim, Elite) and victim.body_count != body):
            return None
        if damage.cancelled:
            self.report_cancelled(damage, damage.cancelled_by or HOST)
            return None
        kills_dragon = self._kills_dragon(damage)
        if isinstance(victim, Elite) and not kills_dragon and self._ends_phase(victim, damage):
            _credit(damage)
            self._events.phase_ended(victim)
            return None

        if paced:
            victim.last_damage = offered
        if fresh:
            victim.immune_until_tick = self._clock.tick + HIT_IMMUNITY_TICKS
        amount = damage.amount
        spared = kills_dragon or self._match_index.is_practice(victim.world)
        lethal = self._apply(damage, spared=spared)
        self._hooks.tell(hooks.after_damage, damage)
        self._events.damaged(damage)
        if lethal:
            self._die(victim, damage)
        elif kills_dragon:
            self._die_slowly(damage)
        elif isinstance(damage, Hit):
            self._threat.react_to_hit(damage.victim, damage.attacker)
        elif isinstance(victim, Mob) and isinstance(damage.attacker, Player):
            self._threat.set_target(victim, damage.attacker)
        if isinstance(victim, Mob):
            self._events.mob_hurt(victim, damage)
        return Landed(amount, fresh)

    def report_cancelled(self, damage: Damage, by: str) -> None:
        attacker = damage.attacker.id if damage.attacker else None
        self._emit(DamageCancelled(damage.victim.id, damage.cause, attacker, by))

    def _run_powers(self, damage: Damage) -> None:
        victim, attacker = damage.victim, damage.attacker
        firings: list[tuple[Elite, Trigger, Living | None]] = []
        if isinstance(damage, Strike):
            self._threat.enter_combat(damage.attacker, damage.victim)
            firings.append((damage.attacker, Trigger.PLAYER_DAMAGED, victim))
        elif isinstance(victim, Elite):
            if isinstance(damage, Hit):
                self._threat.enter_combat(victim, damage.attacker)
                firings.append((victim, Trigger.DAMAGED_BY_PLAYER, attacker))
                if victim.summoner and victim.summoner.alive:
                    firings.append((victim.summoner, Trigger.REINFORCEMENT_DAMAGED, attacker))
            firings.append((victim, Trigger.DAMAGED, None))
            if isinstance(attacker, Elite):
                firings.append((victim, Trigger.DAMAGED_BY_ELITE, attacker))
        for elite, trigger, other in firings:
            if not damage.cancelled:
                self._triggers.fire(elite, trigger, other, damage)

    def _adjust(self, damage: Damage) -> None:
        sides = (damage.attacker, Stat.DAMAGE_DEALT), (damage.victim, Stat.DAMAGE_TAKEN)
        for party, stat in sides:
            for name, active in party.statuses.items() if party else ():
                for modifier in active.status.modifiers:
                    if modifier.stat is stat and modifier.add:
                        damage.add(name, modifier.add, _STATUS_ORDER)
                    if modifier.stat is stat and modifier.scale != 1:
                        damage.scale(name, modifier.scale, _STATUS_ORDER)
        spec: Callable[[Any], None] = hooks.before_other_damage
        if isinstance(damage, Hit):
            spec = hooks.before_elite_hit
        elif isinstance(damage, Strike):
            spec = hooks.before_elite_strike
        amount, lines = damage.amount, len(damage.working or ())
        self._hooks.offer(spec, damage)
        if isinstance(damage.attacker, Elite) and isinstance(damage.victim, Elite):
            # As in EliteMobs, one elite's hit on another can be cancelled but not changed.
            damage.amount, damage.working = amount, damage.working and damage.working[:lines]

    def _apply(self, damage: Damage, *, spared: bool) -> bool:
        """Takes the health, and returns whether that was the last of it. The `spared` keep 1."""
        victim, amount = damage.victim, damage.amount
        absorbed = 0.0 if isinstance(damage, Hit) else min(victim.absorption, amount)
        victim.absorption -= absorbed
        floor = min(1.0, victim.health) if spared else 0.0
        damage.taken = min(amount - absorbed, victim.health - floor)
        victim.health = max(victim.health - (amount - absorbed), floor)
        # Dead from here on, so that damage which listeners deal cannot kill it a second time.
        if not floor and amount and victim.health <= victim.max_health * _ROUNDING_ERROR:
            victim.health, victim.dead = 0.0, True
        _credit(damage)
        self._emit(
            Damaged(
                victim.id,
                amount,
                damage.cause,
                damage.attacker.id if damage.attacker else None,
                victim.health,
                victim.max_health,
                isinstance(damage, Hit) and damage.critical,
                self._nesting.active,
                tuple(damage.working or ()),
            )
        )
        return victim.dead

    def _ends_phase(self, elite: Elite, damage: Damage) -> bool:
        """Whether this damage would reach the next phase's threshold."""
        if not elite.phases_left:
            return False
        phase = elite.phases_left[0]
        left = (elite.health - damage.amount) / elite.max_health
        return left <= phase.fraction and phase.boss in self._context.content.bosses

    def _kills_dragon(self, damage: Damage) -> bool:
        """A player's hit that leaves a dragon under 1 health skips its remaining phases."""
        victim = damage.victim
        return (
            victim.type == "ENDER_DRAGON"
            and isinstance(damage, Hit)
            and victim.health - damage.amount < 1
            and not self._match_index.is_practice(victim.world)
        )

    def _die_slowly(self, damage: Damage) -> None:
        victim = damage.victim

        def die() -> None:
            if victim.alive:
                victim.health, victim.dead = 0.0, True
                self._die(victim, damage)

        if isinstance(victim, Elite) and victim.alive:
            dragon.set_phase(victim, dragon.DYING.name, self._clock.tick)
            self._statuses.apply(victim, dragon.DYING)
            self._threat.hold_in_combat(victim, dragon.DYING_TICKS + 1)
            self._clock.after(dragon.DYING_TICKS, die)

    def _die(self, victim: Living, damage: Damage) -> None:
        self._events.died(victim, damage)
        self._statuses.clear_all(victim)
        self._population.dismount_all(victim)
        if isinstance(victim, Mob):
            self._population.remove_after_tick(victim)
        self._hooks.tell(hooks.after_death, victim, damage)


def _credit(damage: Damage) -> None:
    """A player's hit goes in full to their tally and their threat."""
    if isinstance(damage, Hit):
        tally = damage.victim.tallies.setdefault(damage.attacker.id, Tally())
        tally.damage = min(tally.damage + damage.amount, MAX_AMOUNT)
        tally.weapon_damage += damage.amount if damage.by_weapon else 0.0
        add(damage.victim, damage.attacker, damage.amount)
