"""Abilities that summon."""

import functools
from collections.abc import Callable, Mapping

import attrs
import cattrs

from mobwright import (
    Ability,
    Cause,
    Elite,
    Location,
    Loyalty,
    Mob,
    Modifier,
    RefusedError,
    Stat,
    Status,
    Vec,
)
from mobwright.plugins.advanced_combat.abilities import enemy_effects, shows
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import apply
from mobwright.plugins.advanced_combat.abilities.conditions import ABILITY, MINION
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import (
    Delivery,
    bystander,
    centre_figures,
)
from mobwright.plugins.advanced_combat.abilities.deliveries.room import fits
from mobwright.plugins.advanced_combat.abilities.tables import read_table
from mobwright.plugins.advanced_combat.abilities.targets import Scope, Whom, clear_path

_MOST_MINIONS = 3
_HUNT_RANGE = 16
_LEASH = 40
_LEASH_CHECK_TICKS = 10
_LONGEST_DROP = 8
_STEPS_BACK = (0.0, 0.5, 1.0, 1.5, 2.0)
_GATE_ROOM = (1.0, 3.0)
"""Half its width, and its height."""
_PLAIN_DAMAGE = 4
_LIFESTEAL = 0.14
_LINGER_TICKS = 100
_MINION_EFFECTS: Mapping[str, enemy_effects.EnemyEffect] = {
    **enemy_effects.ENEMY_EFFECTS,
    "SLOW": lambda application, elite: application.by.give_potion(
        elite, "SLOWNESS", _LINGER_TICKS, 2
    ),
    "WEAKEN": functools.partial(enemy_effects.weaken, ticks=_LINGER_TICKS),
    "INTERRUPT": functools.partial(enemy_effects.interrupt, ticks=40),
    "FEAR": functools.partial(enemy_effects.scare, ticks=60),
}
"""A summon's `duration` is its minion's life, so what the minion inflicts has times of its own."""


@attrs.frozen
class Theme:
    health: float
    bodies: tuple[str, ...]
    """Summons take them in turn."""
    supports: bool = False
    """It attacks nothing, and gives the ability's effects to the allies around it."""
    gate: bool = False
    """It needs room for a gate to come through."""


@functools.cache
def themes() -> Mapping[str, Theme]:
    return cattrs.structure(read_table("minions.yml"), dict[str, Theme])


@attrs.frozen
class Summon(Delivery):
    duration: int
    repetitions: int
    damage: float
    """Of a minion that attacks."""
    radius: float
    """Of a minion that tends allies."""

    filters = False
    may_miss = False

    def scope(self, ability: Ability) -> Scope:
        scope = Scope(self.figures() | centre_figures(ability), bystander(ability))
        if _theme_of(ability).supports:
            return scope.without({"damage"}) | Scope(whom=Whom.ALLIES)
        return scope.without({"radius"}) | Scope(whom=Whom.ENEMY)

    def prepare(self, first: Application) -> Callable[[], object]:
        theme = _theme_of(first.ability)
        spot = _standing_room(first, _GATE_ROOM if theme.gate else ())
        return lambda: self._enlist(first, theme, _spawn(first, theme, spot))

    def _enlist(self, first: Application, theme: Theme, minion: Mob) -> None:
        caster, spawns = first.by, first.by.game.spawns
        interval = self.duration // self.repetitions
        loyalty = Loyalty(
            master=first.caster,
            fights=not theme.supports,
            hunt_range=_HUNT_RANGE,
            attack_ticks=interval,
            attack=lambda _, foe: self._attack(first, foe),
        )
        spawns.enlist(minion, loyalty)
        for count in range(self.repetitions if theme.supports else 0):
            caster.after(count * interval, functools.partial(self._tend, first, minion))
        caster.after(self.duration, functools.partial(spawns.remove, minion))
        _keep_near(first, minion)

    def _attack(self, first: Application, foe: Mob) -> None:
        if isinstance(foe, Elite):
            bite = first.again(foe.location, [foe])
            bite.tags, bite.lifesteal = frozenset({ABILITY, MINION}), _LIFESTEAL
            apply(bite, _MINION_EFFECTS)
        else:
            amount = _PLAIN_DAMAGE * self.damage * first.strength
            first.by.game.combat.wound(first.caster, foe, amount, Cause.ENTITY_ATTACK)

    def _tend(self, first: Application, minion: Mob) -> None:
        if minion.alive:
            allies = first.by.allies_near(minion.location, self.radius)
            apply(first.again(minion.location, allies=allies, periodic=True))


def _theme_of(ability: Ability) -> Theme:
    return themes()[ability.minion or ""]


def _standing_room(first: Application, size: tuple[float, ...]) -> Location:
    """The ground under the aimed point, or a little nearer if that is against a wall."""
    game, aimed = first.by.game, first.centre
    back = Vec(first.caster.x - aimed.x, 0, first.caster.z - aimed.z).unit()
    for distance in _STEPS_BACK:
        above = aimed + back * distance + Vec(y=0.5)
        spot = above + clear_path(game, above, Vec(y=-_LONGEST_DROP))
        if fits(game, spot, *size):
            return Location(spot.world, spot.x, round(spot.y, 6), spot.z)
    raise RefusedError("there is no room there")


def _spawn(first: Application, theme: Theme, spot: Location) -> Mob:
    caster, game = first.by, first.by.game
    caster.minions = [each for each in caster.minions if each.alive]
    if len(caster.minions) >= _MOST_MINIONS:
        game.spawns.remove(caster.minions.pop(0))
    body = theme.bodies[caster.summoned % len(theme.bodies)]
    minion = game.spawns.entity(body, spot, owner=first.caster)
    assert isinstance(minion, Mob)
    caster.summoned += 1
    caster.minions.append(minion)
    shows.puff(game, "PORTAL" if theme.gate else "SOUL", spot)

    health = Modifier(Stat.MAX_HEALTH, set_to=theme.health * first.strength)
    game.statuses.apply(minion, Status("SUMMONED", None, modifiers=(health,), shown=False))
    game.combat.set_health(minion, minion.max_health)
    return minion


def _keep_near(first: Application, minion: Mob) -> None:
    if minion.distance_to(first.caster) > _LEASH:
        first.by.game.spawns.remove(minion)
    elif minion.alive:
        first.by.after(_LEASH_CHECK_TICKS, functools.partial(_keep_near, first, minion))
