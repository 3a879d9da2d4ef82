"""Target selection: whom an ability selects, and where the caster is aiming."""

import enum
import math
from collections.abc import Callable, Iterable, Mapping, Set

import attrs

from mobwright import Box, Elite, Game, Living, Location, Player, Vec
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.casters import Caster

_AIM_MARGIN = 0.6
_ALLY_MARGIN = 1.5
_NARROWEST_RADIUS = 1.0


class Whom(enum.Flag):
    """The kinds of target that an application can have."""

    NOBODY = 0
    ENEMY = enum.auto()
    CROWD = enum.auto()
    """More than one enemy."""
    CASTER = enum.auto()
    OTHER_ALLY = enum.auto()
    PARTY = enum.auto()
    """More than one ally."""
    ENEMIES = ENEMY | CROWD
    ALLY = CASTER | OTHER_ALLY
    ALLIES = ALLY | PARTY
    EVERYONE = ENEMIES | ALLIES


@attrs.frozen
class Scope:
    """The figures that a target or a delivery reads, and whom it can land on."""

    figures: Set[str] = frozenset()
    whom: Whom = Whom.NOBODY

    def __or__(self, other: "Scope") -> "Scope":
        return Scope(self.figures | other.figures, self.whom | other.whom)

    def without(self, figures: Iterable[str]) -> "Scope":
        return Scope(self.figures - set(figures), self.whom)


@attrs.frozen
class Target:
    select: Callable[[Application], None]
    """Fills in an application's targets, around its centre where that matters."""
    scope: Scope


def middle(living: Living) -> Location:
    return living.location.shifted(y=living.height / 2)


def heading(player: Player) -> Vec:
    """Their facing along the ground, even when they look straight down."""
    yaw = math.radians(player.yaw)
    return Vec(-math.sin(yaw), 0, math.cos(yaw))


def clear_path(game: Game, start: Location, path: Vec) -> Vec:
    """As much of the path as lies before a solid block."""
    stopped = game.blocks.first_solid(start, path)
    return path if stopped is None else path * stopped


def in_sight(game: Game, start: Location, target: Living) -> bool:
    spots = (middle(target), target.eyes)
    return any(game.blocks.first_solid(start, spot - start) is None for spot in spots)


def off_the_ray(player: Player, spot: Location) -> tuple[float, float]:
    """How far along their look ray a spot is, and how far from it."""
    way, look = spot - player.eyes, player.eyes.direction
    along = way.dot(look)
    return along, (way - look * along).length


def enemies_along(
    caster: Caster, start: Location, path: Vec, margin: float
) -> list[tuple[float, Elite]]:
    """Those whose grown boxes the path enters, each after its distance, nearest first."""
    half = path * 0.5
    around = Box.around(start + half, *(abs(side) + margin for side in (half.x, half.y, half.z)))
    met = []
    for each in caster.game.world.living_in(start.world, around):
        if isinstance(each, Elite) and not each.invulnerable:
            entry = each.box.grown(margin, margin, margin).entry(start, path)
            if entry is not None:
                met.append((entry * path.length, each))
    return sorted(met, key=lambda pair: pair[0])


def enemies_on_ray(application: Application, margin: float) -> list[tuple[float, Elite]]:
    eyes = application.caster.eyes
    path = clear_path(application.by.game, eyes, eyes.direction * application.tuning.range)
    return enemies_along(application.by, eyes, path, margin)


def aimed_point(application: Application) -> Location:
    eyes, instant = application.caster.eyes, application.ability.family == "INSTANT"
    if instant and (met := enemies_on_ray(application, _AIM_MARGIN)):
        return eyes + eyes.direction * met[0][0]
    return eyes + clear_path(application.by.game, eyes, eyes.direction * application.tuning.range)


def allies_in_sight(application: Application) -> list[Player]:
    """The caster's other allies within the ability's range."""
    player = application.caster
    near = application.by.allies_near(player.location, application.tuning.range)
    return [a for a in near if a is not player and in_sight(application.by.game, player.eyes, a)]


def _self(application: Application) -> None:
    application.allies = [application.caster]


def _aimed_enemy(application: Application) -> None:
    application.enemies = [enemy for _, enemy in enemies_on_ray(application, _AIM_MARGIN)[:1]]


def _aimed_ally(application: Application) -> None:
    gaps = {
        ally: off_the_ray(application.caster, middle(ally)) for ally in allies_in_sight(application)
    }
    aimed = [ally for ally, (along, off) in gaps.items() if along > 0 and off <= _ALLY_MARGIN]
    application.allies = [min(aimed, key=lambda ally: gaps[ally][1], default=application.caster)]


def _nearby_enemies(application: Application) -> None:
    application.enemies = application.by.enemies_near(application.centre, application.tuning.radius)


def _nearby_allies(application: Application) -> None:
    application.allies = application.by.allies_near(application.centre, application.tuning.radius)


def everyone_nearby(application: Application) -> None:
    _nearby_enemies(application)
    _nearby_allies(application)


def _forward_enemies(application: Application) -> None:
    player, tuning = application.caster, application.tuning
    width = max(_NARROWEST_RADIUS, tuning.radius)
    for enemy in application.by.enemies_near(player.location, tuning.range + width + player.height):
        along, off = off_the_ray(player, middle(enemy))
        if 0 <= along <= tuning.range and off <= width:
            application.enemies.append(enemy)


TARGETS: Mapping[str, Target] = {
    "SELF": Target(_self, Scope(whom=Whom.CASTER)),
    "AIMED_ENEMY": Target(_aimed_enemy, Scope({"range"}, Whom.ENEMY)),
    "AIMED_ALLY": Target(_aimed_ally, Scope({"range"}, Whom.ALLY)),
    "NEARBY_ENEMIES": Target(_nearby_enemies, Scope({"radius"}, Whom.ENEMIES)),
    "NEARBY_ALLIES": Target(_nearby_allies, Scope({"radius"}, Whom.ALLIES)),
    "MIXED_NEARBY": Target(everyone_nearby, Scope({"radius"}, Whom.EVERYONE)),
    "FORWARD_ENEMIES": Target(_forward_enemies, Scope({"range", "radius"}, Whom.ENEMIES)),
    "AIMED_LOCATION": Target(everyone_nearby, Scope({"range", "radius"}, Whom.EVERYONE)),
}
