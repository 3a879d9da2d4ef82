"""The effects of abilities on enemies."""

import math
from collections.abc import Callable, Mapping

from mobwright import Elite, Modifier, Stat, Status, Vec, attack_damage
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import ABILITY
from mobwright.plugins.advanced_combat.abilities.passives import within

EnemyEffect = Callable[[Application, Elite], object]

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


def _control_ticks(application: Application) -> int:
    return max(_SHORTEST_CONTROL_TICKS, application.control_ticks)


def damage(application: Application, elite: Elite) -> None:
    factors = (each.damage(application, elite) for each in application.mechanics if each.damage)
    amount = application.by.game.combat.basic_hit(elite, application.level)
    amount *= application.tuning.damage * application.strength
    amount *= math.prod(factor for factor in factors if factor is not None)
    application.offered[elite] = amount + (0.0 if application.dealt else application.extra_damage)
    if taken := application.hit(elite, application.offered[elite]):
        application.dealt[elite] = taken


def _shove(application: Application, elite: Elite, away: float, lift: float) -> None:
    """`away` is a share of the ability's force."""
    if elite.knockback_resistance < 1:
        way = Vec(elite.x - application.caster.x, 0, elite.z - application.caster.z).unit()
        push = way * (away * _force(application)) + Vec(y=lift)
        application.by.game.bodies.set_velocity(elite, elite.velocity + push)
        application.displaced.append(elite)


def _force(application: Application) -> float:
    return (
        application.tuning.displacement
        * application.strength
        * application.passives["control_potency"]
    )


def _knock_back(application: Application, elite: Elite) -> None:
    _shove(application, elite, 1, _KNOCKBACK_LIFT)


def _pull(application: Application, elite: Elite) -> None:
    _shove(application, elite, -1, _PULL_LIFT)


def _launch(application: Application, elite: Elite) -> None:
    _shove(application, elite, _LAUNCH_SHARE_AWAY, max(_LEAST_LAUNCH, _force(application)))


def _slow(application: Application, elite: Elite) -> None:
    caster, ticks = application.by, _control_ticks(application)
    if application.has("EXTEND_CONTROL_DURATION"):
        if rooted := auras.ticks_left(caster, elite, Kind.ROOT):
            auras.put(application, elite, Kind.ROOT, rooted + ticks, modifiers=_ROOTED)
        ticks = min(ticks + auras.status_ticks_left(caster, elite, "SLOWNESS"), _LONGEST_SLOW_TICKS)
    slowdown = min(_SLOWDOWN * application.passives["control_potency"], _MOST_SLOWDOWN)
    level = max(1, round(slowdown / _SLOWDOWN_PER_LEVEL))
    caster.give(
        elite, Status("SLOWNESS", ticks, level, (Modifier(Stat.SPEED, scale=1 - slowdown),))
    )


def _root(application: Application, elite: Elite) -> None:
    def hold() -> None:
        auras.put(application, elite, Kind.ROOT, _control_ticks(application), modifiers=_ROOTED)
        application.by.game.bodies.set_velocity(elite, Vec(y=min(elite.vy, 0.0)))

    def is_flying(age: int) -> bool:
        # Timers run before mobs move, so on the first tick it may not have left the ground.
        aloft = age == 1 or not (elite.on_ground or elite.species.fly)
        if aloft and age < LONGEST_FLIGHT_TICKS:
            return elite.alive
        hold()
        return False

    if elite in application.displaced:
        application.by.each_tick(is_flying)
    else:
        hold()


def interrupt(application: Application, elite: Elite, ticks: int | None = None) -> None:
    ticks = ticks or int(within(application.control_ticks, *_INTERRUPT_TICKS))
    application.by.give(elite, Status("INTERRUPTED", ticks, modifiers=(_NO_POWERS,)))


def scare(application: Application, elite: Elite, ticks: int | None = None) -> None:
    ticks = ticks or max(_SHORTEST_FEAR_TICKS, application.control_ticks)
    if elite.knockback_resistance < 1 and application.by.owns(elite, "SCARED"):
        auras.put(application, elite, Kind.FEAR, ticks)
        application.by.game.combat.scare(elite, application.caster, ticks)


def taunt(application: Application, elite: Elite) -> None:
    caster, player, ticks = application.by, application.caster, _control_ticks(application)
    left = auras.ticks_left(caster, elite, Kind.TAUNT) if application.has("EXTEND_TAUNT") else 0
    auras.put(application, elite, Kind.TAUNT, ticks + left)
    threat = max(_LEAST_THREAT, _THREAT_PER_ATTACK_DAMAGE * attack_damage(player.gear.main_hand))
    if caster.owns(elite, "TAUNTED"):
        caster.records.note_taunt(player, elite)
        caster.game.combat.taunt(elite, player, ticks, threat)


def weaken(application: Application, elite: Elite, ticks: int | None = None) -> None:
    loss = (1 - application.tuning.weaken) * application.passives["control_potency"]
    ticks = ticks or _control_ticks(application)
    auras.put(application, elite, Kind.WEAKNESS, ticks, application.scaled(1 - loss))


def _mark(application: Application, elite: Elite) -> None:
    kind = Kind.HEALTH_SCALED_MARK if application.has("HEALTH_SCALED_MARK") else Kind.MARK
    factor, circle = application.scaled(application.tuning.modifier), tuple(application.by.allies())
    auras.put(application, elite, kind, application.effect_ticks, factor, circle=circle)


def _burn(application: Application, elite: Elite) -> None:
    application.by.game.statuses.ignite(elite, min(application.effect_ticks, _LONGEST_BURN_TICKS))


def _bleed(application: Application, elite: Elite) -> None:
    if elite not in application.dealt:
        return
    wound = auras.put(application, elite, Kind.BLEED, _BLEED_DELAYS[-1])

    def drip() -> None:
        if wound in auras.on(elite, Kind.BLEED):
            drop = application.again(elite.location)
            drop.tags = frozenset({ABILITY})
            # From the amount as offered, as each drip meets the opening hit's multipliers again.
            drop.hit(elite, _BLEED_SHARE * application.offered[elite])

    for delay in _BLEED_DELAYS:
        application.by.after(delay, drip)


def _resize(application: Application, elite: Elite, name: str, size: float, ticks: float) -> None:
    modifiers = (Modifier(Stat.SIZE, scale=size),)
    application.by.give(elite, Status(name, int(ticks), modifiers=modifiers, shown=False))


def _shrink(application: Application, elite: Elite) -> None:
    _resize(
        application,
        elite,
        "SHRUNK",
        _SHRUNK_SIZE,
        within(application.control_ticks, *_SHRUNK_TICKS),
    )


def _enlarge(application: Application, elite: Elite) -> None:
    _resize(application, elite, "ENLARGED", _ENLARGED_SIZE, _ENLARGED_TICKS)


ENEMY_EFFECTS: Mapping[str, EnemyEffect] = {
    "DAMAGE": damage,
    "KNOCKBACK": _knock_back,
    "PULL": _pull,
    "LAUNCH": _launch,
    "FEAR": scare,
    "SLOW": _slow,
    "CHILL": lambda application, elite: application.by.give_potion(elite, "SLOWNESS", _CHILL_TICKS),
    "ROOT": _root,
    "TAUNT": taunt,
    "INTERRUPT": interrupt,
    "WEAKEN": weaken,
    "PARTY_DAMAGE_MARK": _mark,
    "GLOW": lambda application, elite: application.by.give_potion(
        elite, "GLOWING", application.effect_ticks
    ),
    "BURN": _burn,
    "BLEED": _bleed,
    "SHRINK": _shrink,
    "ENLARGE": _enlarge,
}
"""They are applied in this order: damage first, and a push before the root that waits for it."""
