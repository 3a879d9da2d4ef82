"""How classes change the damage that players take from elites.

The steps only work out figures. What a step uses up, passes on or earns waits until the strike has
landed, because a later step may still cancel it.
"""

import functools
from collections.abc import Callable, Mapping

from mobwright import Damage, Game, Player, Strike, hookimpl
from mobwright.plugins.advanced_combat.abilities import ally_effects, auras
from mobwright.plugins.advanced_combat.abilities.auras import Aura, Kind
from mobwright.plugins.advanced_combat.abilities.casters import Caster
from mobwright.plugins.advanced_combat.abilities.passives import CLASS_ORDER, passive
from mobwright.plugins.advanced_combat.abilities.records import Records

_DEATH_GUARD_ORDER = 890
_RETALIATION_SHARE = 0.35
_MOST_RETALIATION_HEALTHS = 2
_REDIRECTED_SHARE = 0.35
_REDIRECT_DISCOUNT = 0.7
_SHARED_SHARE = 0.3
_SHARE_RANGE = 20
_THREAT_SHARE = 0.15
_SURVIVING_HEALTH = 1.0
_SECOND_SHIELD_TICKS = 80
_LONGEST_BROKEN_WARD_TICKS = 200


class Defence:
    def __init__(self, game: Game, casters: Mapping[Player, Caster], records: Records) -> None:
        self._game = game
        self._casters = casters
        self._records = records
        self._open: list[_Mitigation] = []
        self._passed_to: Player | None = None

    @hookimpl
    def before_elite_strike(self, strike: Strike) -> None:
        if self._casters:
            now = self._game.clock.tick
            mitigation = _Mitigation(strike, self._casters.get(strike.victim), now, self._pass_on)
            mitigation.add_steps(first_hand=strike.victim is not self._passed_to)
            self._open = [*(each for each in self._open if each.tick == now), mitigation]

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        player = damage.victim
        if not (self._casters and isinstance(player, Player)):
            return
        caster = self._casters.get(player)
        if caster and damage.amount:
            caster.pool.hurt_tick = self._game.clock.tick
        if not isinstance(damage, Strike):
            return
        self._records.note_strike(player, damage.attacker)
        if caster:
            caster.pool.add_for_health(caster.pool.rules.for_damage_taken, damage.amount)
        for mitigation in [each for each in self._open if each.strike is damage]:
            self._open.remove(mitigation)
            for consequence in mitigation.due:
                consequence()

    def _pass_on(self, strike: Strike, player: Player, amount: float) -> None:
        outer, self._passed_to = self._passed_to, player
        try:
            self._game.combat.strike_exactly(strike.attacker, player, amount)
        finally:
            self._passed_to = outer


class _Mitigation:
    """The mitigation of one strike by the victim's passives and auras."""

    def __init__(
        self,
        strike: Strike,
        caster: Caster | None,
        tick: int,
        pass_on: Callable[[Strike, Player, float], None],
    ) -> None:
        self.strike = strike
        self.tick = tick
        self.due: list[Callable[[], object]] = []
        self._victim = strike.victim
        self._caster = caster
        self._pass_on = pass_on
        self._order = CLASS_ORDER

    def add_steps(self, *, first_hand: bool) -> None:
        """Damage that is not `first_hand` was redirected or shared, and is not passed on again."""
        strike, victim, caster = self.strike, self._victim, self._caster
        self._soften("weakened", auras.on(strike.attacker, Kind.WEAKNESS) if first_hand else [])
        self._soften("class protection", auras.on(victim, Kind.PROTECTION))
        exposure = max((aura.amount for aura in auras.on(victim, Kind.VULNERABILITY)), default=1.0)
        self._scale("class vulnerability", exposure)
        if caster:
            self._scale("class passives", passive(caster, "incoming", strike.attacker))
        self._soften("planted guard", auras.on(victim, Kind.PLANTED))
        if caster and "RETALIATION_RELEASE" in caster.repertoire.signature_mechanics:
            self._step("retaliation", auras.on(strike.attacker, Kind.TAUNT, by=caster), self._store)
        if first_hand:
            self._step("redirect", auras.on(victim, Kind.REDIRECT), self._redirect)
            self._step("shared damage", auras.on(victim, Kind.SHARE), self._share)
        self._step("barrier", auras.on(victim, Kind.BARRIER), self._test_barrier)
        self._step("threat guard", auras.on(victim, Kind.THREAT_GUARD), self._meet_threat)
        self._order = _DEATH_GUARD_ORDER
        self._step("death guard", auras.on(victim, Kind.DEATH_GUARD), self._cheat_death)

    def _scale(self, name: str, factor: float) -> None:
        if factor != 1:
            self._order += 1
            self.strike.scale(name, factor, self._order)

    def _step(self, name: str, found: list[Aura], change: Callable[[Aura, float], float]) -> None:
        """The newest of the auras acts."""
        if found:
            self._order += 1
            self.strike.apply(name, functools.partial(change, found[-1]), self._order)

    def _soften(self, name: str, found: list[Aura]) -> None:
        def soften(aura: Aura, amount: float) -> float:
            return self._prevent(aura, amount, amount * (1 - aura.amount))

        self._step(name, sorted(found, key=lambda aura: -aura.amount), soften)

    def _prevent(self, aura: Aura, amount: float, prevented: float) -> float:
        def credit() -> None:
            caster = aura.caster
            caster.pool.add_for_health(caster.pool.rules.for_damage_prevented, prevented)
            caster.records.note_support(caster.player)

        if prevented > 0:
            self.due.append(credit)
        return amount - prevented

    def _use_up(self, aura: Aura) -> None:
        self.due.insert(0, functools.partial(aura.end, self._victim))

    def _store(self, taunt: Aura, amount: float) -> float:
        def store() -> None:
            caster, most = taunt.caster, _MOST_RETALIATION_HEALTHS * self._victim.max_health
            caster.retaliation = min(caster.retaliation + _RETALIATION_SHARE * amount, most)

        self.due.append(store)
        return amount

    def _redirect(self, link: Aura, amount: float) -> float:
        guardian, moved = link.caster, _REDIRECTED_SHARE * amount
        if moved and ally_effects.is_linked(guardian, self._victim):
            taken = moved * _REDIRECT_DISCOUNT * passive(guardian, "redirected_damage")
            self.due.append(functools.partial(self._pass_on, self.strike, guardian.player, taken))
        return self._prevent(link, amount, moved)

    def _share(self, link: Aura, amount: float) -> float:
        victim, moved = self._victim, _SHARED_SHARE * amount
        near = (each for each in link.circle if each.distance_to(victim) <= _SHARE_RANGE)
        others = [each for each in near if each is not victim and auras.on(each, Kind.SHARE)]
        for other in others if moved else ():
            self.due.append(
                functools.partial(self._pass_on, self.strike, other, moved / len(others))
            )
        return amount - moved if others else amount

    def _test_barrier(self, barrier: Aura, amount: float) -> float:
        if amount >= self._victim.absorption > 0:
            self._use_up(barrier)
            if ally_effects.is_linked(barrier.caster, self._victim):
                self.due.append(
                    functools.partial(ally_effects.heal, barrier.application, self._victim)
                )
        return amount

    def _meet_threat(self, guard: Aura, amount: float) -> float:
        victim = self._victim
        if amount < min(_THREAT_SHARE * victim.max_health, victim.health):
            return amount
        self._use_up(guard)
        return self._prevent(
            guard, amount, min(amount, ally_effects.shielding_of(guard.application, victim))
        )

    def _cheat_death(self, guard: Aura, amount: float) -> float:
        victim, application = self._victim, guard.application
        left = victim.health + victim.absorption
        if amount < left:
            return amount

        def recover() -> None:
            if ally_effects.is_linked(guard.caster, victim):
                ally_effects.heal(application, victim)
                ally_effects.shield(application, victim, _SECOND_SHIELD_TICKS)

        def signal() -> None:
            ticks = min(application.effect_ticks, _LONGEST_BROKEN_WARD_TICKS)
            auras.put(application, victim, Kind.WARD_BROKEN, ticks)

        self._use_up(guard)
        self.due.append(functools.partial(guard.caster.after, 1, recover))
        if application.has("WARD_BREAK_SIGNAL"):
            self.due.append(signal)
        return self._prevent(guard, amount, amount - max(0.0, left - _SURVIVING_HEALTH))
