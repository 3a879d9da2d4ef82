"""The effects on enemies."""

import math
from collections.abc import Callable, Mapping

from mobwright import Elite, Modifier, Stat, Status, Vec, attack_damage
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Landing
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import ABILITY
from mobwright.plugins.advanced_combat.abilities.passives import within

Harm = Callable[[Landing, Elite], object]

LONGEST_FLIGHT_TICKS = 80
_SHORTEST_CONTROL_TICKS = 20
_KNOCKBACK_LIFT = 0.25
_PULL_LIFT = 0.15
_LAUNCH_SHARE_AWAY = 0.45
_LEAST_LAUNCH = 0.55
_SLOWDOWN = 0.45
_SLOWDOWN_PER_LEVEL = 0.15
_MOST_SLOWDOWN = 0.95
_LONGEST_SLOW_TICKS = 600
_CHILL_TICKS = 40
_INTERRUPT_TICKS = (10, 60)
_SHORTEST_FEAR_TICKS = 30
_LEAST_THREAT = 25
_THREAT_PER_ATTACK_DAMAGE = 10
_LONGEST_BURN_TICKS = 200
_BLEED_DELAYS = (20, 40, 60)
_BLEED_SHARE = 0.15
_SHRUNK_SIZE = 0.75
_SHRUNK_TICKS = (40, 200)
_ENLARGED_SIZE = 1.4
_ENLARGED_TICKS = 60
_NO_POWERS = Modifier(Stat.POWERS, set_to=0)
_ROOTED = (_NO_POWERS, Modifier(Stat.SPEED, scale=0), Modifier(Stat.KNOCKBACK_RESISTANCE, add=1))


def _control_ticks(landing: Landing) -> int:
    return max(_SHORTEST_CONTROL_TICKS, landing.control_ticks)


def damage(landing: Landing, elite: Elite) -> None:
    factors = (each.damage(landing, elite) for each in landing.mechanics if each.damage)
    amount = landing.by.game.combat.basic_hit(elite, landing.level)
    amount *= landing.tuning.damage * landing.strength
    amount *= math.prod(factor for factor in factors if factor is not None)
    landing.offered[elite] = amount + (0.0 if landing.dealt else landing.extra_damage)
    if taken := landing.hit(elite, landing.offered[elite]):
        landing.dealt[elite] = taken


def _shove(landing: Landing, elite: Elite, away: float, lift: float) -> None:
    """`away` is a share of the ability's force."""
    if elite.knockback_resistance < 1:
        way = Vec(elite.x - landing.caster.x, 0, elite.z - landing.caster.z).unit()
        push = way * (away * _force(landing)) + Vec(y=lift)
        landing.by.game.bodies.set_velocity(elite, elite.velocity + push)
        landing.displaced.append(elite)


def _force(landing: Landing) -> float:
    return landing.tuning.displacement * landing.strength * landing.passives["control_potency"]


def _knock_back(landing: Landing, elite: Elite) -> None:
    _shove(landing, elite, 1, _KNOCKBACK_LIFT)


def _pull(landing: Landing, elite: Elite) -> None:
    _shove(landing, elite, -1, _PULL_LIFT)


def _launch(landing: Landing, elite: Elite) -> None:
    _shove(landing, elite, _LAUNCH_SHARE_AWAY, max(_LEAST_LAUNCH, _force(landing)))


def _slow(landing: Landing, elite: Elite) -> None:
    caster, ticks = landing.by, _control_ticks(landing)
    if landing.has("EXTEND_CONTROL_DURATION"):
        if rooted := auras.ticks_left(caster, elite, Kind.ROOT):
            auras.put(landing, elite, Kind.ROOT, rooted + ticks, modifiers=_ROOTED)
        ticks = min(ticks + auras.status_ticks_left(caster, elite, "SLOWNESS"), _LONGEST_SLOW_TICKS)
    slowdown = min(_SLOWDOWN * landing.passives["control_potency"], _MOST_SLOWDOWN)
    level = max(1, round(slowdown / _SLOWDOWN_PER_LEVEL))
    caster.give(
        elite, Status("SLOWNESS", ticks, level, (Modifier(Stat.SPEED, scale=1 - slowdown),))
    )


def _root(landing: Landing, elite: Elite) -> None:
    def hold() -> None:
        auras.put(landing, elite, Kind.ROOT, _control_ticks(landing), modifiers=_ROOTED)
        landing.by.game.bodies.set_velocity(elite, Vec(y=min(elite.vy, 0.0)))

    def is_flying(age: int) -> bool:
        # Timers run before mobs move, so on the first tick it may not have left the ground.
        aloft = age == 1 or not (elite.on_ground or elite.species.fly)
        if aloft and age < LONGEST_FLIGHT_TICKS:
            return elite.alive
        hold()
        return False

    if elite in landing.displaced:
        landing.by.each_tick(is_flying)
    else:
        hold()


def interrupt(landing: Landing, elite: Elite, ticks: int | None = None) -> None:
    ticks = ticks or int(within(landing.control_ticks, *_INTERRUPT_TICKS))
    landing.by.give(elite, Status("INTERRUPTED", ticks, modifiers=(_NO_POWERS,)))


def scare(landing: Landing, elite: Elite, ticks: int | None = None) -> None:
    ticks = ticks or max(_SHORTEST_FEAR_TICKS, landing.control_ticks)
    if elite.knockback_resistance < 1 and landing.by.owns(elite, "SCARED"):
        auras.put(landing, elite, Kind.FEAR, ticks)
        landing.by.game.combat.scare(elite, landing.caster, ticks)


def taunt(landing: Landing, elite: Elite) -> None:
    caster, player, ticks = landing.by, landing.caster, _control_ticks(landing)
    left = auras.ticks_left(caster, elite, Kind.TAUNT) if landing.has("EXTEND_TAUNT") else 0
    auras.put(landing, elite, Kind.TAUNT, ticks + left)
    threat = max(_LEAST_THREAT, _THREAT_PER_ATTACK_DAMAGE * attack_damage(player.gear.main_hand))
    if caster.owns(elite, "TAUNTED"):
        caster.records.note_taunt(player, elite)
        caster.game.combat.taunt(elite, player, ticks, threat)


def weaken(landing: Landing, elite: Elite, ticks: int | None = None) -> None:
    loss = (1 - landing.tuning.weaken) * landing.passives["control_potency"]
    ticks = ticks or _control_ticks(landing)
    auras.put(landing, elite, Kind.WEAKNESS, ticks, landing.scaled(1 - loss))


def _mark(landing: Landing, elite: Elite) -> None:
    kind = Kind.HEALTH_SCALED_MARK if landing.has("HEALTH_SCALED_MARK") else Kind.MARK
    factor, circle = landing.scaled(landing.tuning.modifier), tuple(landing.by.allies())
    auras.put(landing, elite, kind, landing.effect_ticks, factor, circle=circle)


def _burn(landing: Landing, elite: Elite) -> None:
    landing.by.game.statuses.ignite(elite, min(landing.effect_ticks, _LONGEST_BURN_TICKS))


def _bleed(landing: Landing, elite: Elite) -> None:
    if elite not in landing.dealt:
        return
    wound = auras.put(landing, elite, Kind.BLEED, _BLEED_DELAYS[-1])

    def drip() -> None:
        if wound in auras.on(elite, Kind.BLEED):
            drop = landing.again(elite.location)
            drop.tags = frozenset({ABILITY})
            # From the amount as offered, as each drip meets the opening hit's multipliers again.
            drop.hit(elite, _BLEED_SHARE * landing.offered[elite])

    for delay in _BLEED_DELAYS:
        landing.by.after(delay, drip)


def _resize(landing: Landing, elite: Elite, name: str, size: float, ticks: float) -> None:
    modifiers = (Modifier(Stat.SIZE, scale=size),)
    landing.by.give(elite, Status(name, int(ticks), modifiers=modifiers, shown=False))


def _shrink(landing: Landing, elite: Elite) -> None:
    _resize(landing, elite, "SHRUNK", _SHRUNK_SIZE, within(landing.control_ticks, *_SHRUNK_TICKS))


def _enlarge(landing: Landing, elite: Elite) -> None:
    _resize(landing, elite, "ENLARGED", _ENLARGED_SIZE, _ENLARGED_TICKS)


HARMS: Mapping[str, Harm] = {
    "DAMAGE": damage,
    "KNOCKBACK": _knock_back,
    "PULL": _pull,
    "LAUNCH": _launch,
    "FEAR": scare,
    "SLOW": _slow,
    "CHILL": lambda landing, elite: landing.by.give_potion(elite, "SLOWNESS", _CHILL_TICKS),
    "ROOT": _root,
    "TAUNT": taunt,
    "INTERRUPT": interrupt,
    "WEAKEN": weaken,
    "PARTY_DAMAGE_MARK": _mark,
    "GLOW": lambda landing, elite: landing.by.give_potion(elite, "GLOWING", landing.effect_ticks),
    "BURN": _burn,
    "BLEED": _bleed,
    "SHRINK": _shrink,
    "ENLARGE": _enlarge,
}
"""They are applied in this order: damage first, and a push before the root that waits for it."""
