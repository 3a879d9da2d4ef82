"""Applies a player's bonuses to the hits that they deal and take.

A rule is tried before the hit, but its cooldown and stacks change only after the hit has landed.
"""

import functools
from collections.abc import Callable, Collection, Iterator

import attrs

from mobwright import (
    AttackKind,
    CoinGain,
    Damage,
    Game,
    Hit,
    Kill,
    Living,
    Player,
    Skill,
    Strike,
    hookimpl,
    weapon_skill_of,
)
from mobwright.plugins.skills.bonuses import conditions
from mobwright.plugins.skills.bonuses.bonus import (
    ROLLS,
    Bonus,
    Loadout,
    Mark,
    Moment,
    Rule,
    Trigger,
)
from mobwright.plugins.skills.bonuses.loadouts import Loadouts

ORDER = 200
COINS_ORDER = 900
MAX_REDUCTION = 0.8
LEAST_SHARE_TAKEN = 0.15
DEFENCES = (Trigger.HIT_TAKEN, Trigger.FATAL_HIT_TAKEN)
TRIGGERS = {
    AttackKind.MELEE: (Trigger.HIT,),
    AttackKind.SWEEP: (Trigger.HIT,),
    AttackKind.PROJECTILE: (Trigger.HIT, Trigger.THROWN_HIT),
    AttackKind.FIREBALL: (Trigger.HIT, Trigger.FIREBALL_HIT),
    AttackKind.STAFF_STRIKE: (Trigger.HIT, Trigger.STAFF_STRIKE),
    AttackKind.MISSILE: (Trigger.HIT, Trigger.MISSILE_HIT),
}


def triggers_of(hit: Hit) -> tuple[Trigger, ...]:
    triggers = TRIGGERS.get(hit.attack, ())
    return (*triggers, Trigger.CRIT) if triggers and hit.critical else triggers


@attrs.frozen
class Firing:
    moment: Moment
    rule: Rule
    boost: float
    reduction: float = 0.0
    repeated: bool = False
    """It has already been paid for another target of the same cast."""


@attrs.define
class _Pass:
    damage: Damage
    tick: int
    firings: list[Firing] = attrs.Factory(list)
    entered: float | None = None
    """The amount before any bonus."""


class Fights:
    """`witness` is called for each proc once its hit has landed."""

    def __init__(self, game: Game, loadouts: Loadouts, witness: Callable[[Firing], None]) -> None:
        self._game = game
        self._loadouts = loadouts
        self._witness = witness
        self._passes: list[_Pass] = []

    @hookimpl
    def before_elite_hit(self, hit: Hit) -> None:
        loadout, triggers = self._loadouts.of(hit.attacker), triggers_of(hit)
        if loadout is None or not triggers:
            return
        if hit.damager and (extra_arrow := loadout.arrows.get(hit.damager)):
            hit.scale(*extra_arrow, ORDER)
            return
        bonuses = loadout.by_skill.get(hit.skill, ()) if hit.skill else ()
        tried = (
            self._try(Moment(self._game, loadout, it, hit.victim, hit), triggers) for it in bonuses
        )
        firings = [firing for firing in tried if firing]
        boosts = [(it.moment.bonus.name, it.boost) for it in firings if it.boost]
        boosts += self._marks(loadout, hit.victim)
        if firings or boosts:
            self._add_steps(self._open(hit, firings), boosts)

    @hookimpl
    def before_elite_strike(self, strike: Strike) -> None:
        loadout = self._loadouts.of(strike.victim)
        if not (loadout and loadout.by_skill):
            return
        weapon_bonuses = sorted(self._held(loadout), key=_place_among_defences)
        opened = self._open(strike, [])
        for place, bonus in enumerate((*loadout.by_skill.get(Skill.ARMOR, ()), *weapon_bonuses)):
            if any(rule.trigger in DEFENCES for rule in bonus.rules):
                moment = Moment(self._game, loadout, bonus, strike.attacker, strike)
                defend = functools.partial(self._defend, opened, moment)
                strike.apply(bonus.name, defend, ORDER + place)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        for place, opened in enumerate(self._passes):
            if opened.damage is damage:
                for firing in self._passes.pop(place).firings:
                    self._pay(firing)
                return

    @hookimpl
    def after_kill(self, kill: Kill) -> None:
        if isinstance(kill.killer, Player):
            for firing in self._with_weapon(kill.killer, Trigger.KILL):
                self._pay(firing)

    @hookimpl
    def before_coin_gain(self, gain: CoinGain) -> None:
        for firing in self._with_weapon(gain.player, Trigger.COINS) if gain.elite else ():
            gain.scale(firing.moment.bonus.name, 1 + firing.boost, COINS_ORDER)

    def _held(self, loadout: Loadout) -> list[Bonus]:
        skill = weapon_skill_of(loadout.player.gear.main_hand)
        return loadout.by_skill.get(skill, []) if skill else []

    def _with_weapon(self, player: Player, trigger: Trigger) -> Iterator[Firing]:
        if loadout := self._loadouts.of(player):
            for bonus in self._held(loadout):
                if firing := self._try(Moment(self._game, loadout, bonus, player), (trigger,)):
                    yield firing

    def _open(self, damage: Damage, firings: list[Firing]) -> _Pass:
        """No hook reports a cancelled hit, so those of earlier ticks are dropped here."""
        now = self._game.clock.tick
        self._passes = [*(it for it in self._passes if it.tick == now), _Pass(damage, now, firings)]
        return self._passes[-1]

    def _try(self, moment: Moment, triggers: Collection[Trigger]) -> Firing | None:
        for rule in moment.bonus.rules:
            if rule.trigger not in triggers:
                continue
            if rule.once_a_cast and moment.bonus.id in moment.loadout.casts:
                cast, boost = moment.loadout.casts[moment.bonus.id]
                if cast == moment.cast:
                    return Firing(moment, rule, boost, repeated=True)
            if self._holds(rule, moment):
                times = rule.per(moment) if rule.per else 1
                boost, reduction = rule.boost * times, min(rule.reduction * times, MAX_REDUCTION)
                if boost or reduction or rule.factor != 1 or rule.cancels or rule.then:
                    return Firing(moment, rule, boost, reduction)
        return None

    def _holds(self, rule: Rule, moment: Moment) -> bool:
        return (
            (rule is not moment.bonus.rules[0] or conditions.ready(moment))
            and all(condition(moment) for condition in rule.when)
            and (rule.chance is None or self._game.clock.random(ROLLS).chance(rule.chance))
        )

    def _marks(self, loadout: Loadout, target: Living) -> Iterator[tuple[str, float]]:
        for active in target.statuses.values():
            if not isinstance(mark := active.status.detail, Mark):
                continue
            own = mark.player == loadout.player.id and any(it.id == mark.bonus.id for it in loadout)
            if own or mark.player is None:
                yield mark.bonus.name, mark.boost

    def _add_steps(self, opened: _Pass, boosts: list[tuple[str, float]]) -> None:
        """Each boost is a share of the hit as it entered, so that they add and do not compound."""
        hit = opened.damage

        def enter(amount: float) -> float:
            opened.entered = amount
            return amount

        def add(boost: float, amount: float) -> float:
            return amount + boost * (opened.entered or 0.0)

        def leave(amount: float) -> float:
            for firing in opened.firings:
                firing.moment.amount = (opened.entered or 0.0) if firing.boost else amount
            return amount

        hit.apply("skill bonuses", enter, ORDER)
        for place, (name, boost) in enumerate(boosts, 1):
            hit.apply(name, functools.partial(add, boost), ORDER + place)
        for firing in (it for it in opened.firings if it.rule.factor != 1):
            hit.scale(firing.moment.bonus.name, firing.rule.factor, ORDER + len(boosts) + 1)
        hit.apply("skill bonuses", leave, ORDER + len(boosts) + 2)

    def _defend(self, opened: _Pass, moment: Moment, amount: float) -> float:
        if opened.entered is None:
            opened.entered = amount
        moment.amount = amount
        firing = self._try(moment, DEFENCES) if amount else None
        if firing is None:
            return amount
        if firing.rule.cancels:
            opened.damage.cancel()
            self._pay(firing)
            return 0.0
        opened.firings.append(firing)
        # Held to the floor at each step, so that a later bonus judges the hit that will land.
        return max(amount * (1 - firing.reduction), LEAST_SHARE_TAKEN * opened.entered)

    def _pay(self, firing: Firing) -> None:
        moment, rule, bonus = firing.moment, firing.rule, firing.moment.bonus
        if firing.repeated:
            return
        if rule is bonus.rules[0] and bonus.cooldown_ticks:
            self._game.clock.set_cooldown(moment.player, bonus.id, bonus.cooldown_ticks)
        if rule.once_a_cast:
            moment.loadout.casts[bonus.id] = moment.cast, firing.boost
        for consequence in rule.then:
            consequence(moment)
        self._witness(firing)


def _place_among_defences(bonus: Bonus) -> tuple[bool, bool]:
    """A weapon's go in a fixed order: what cancels, what reduces, what meets a fatal hit."""
    rule = bonus.rules[0]
    return rule.trigger is Trigger.FATAL_HIT_TAKEN, not rule.cancels
