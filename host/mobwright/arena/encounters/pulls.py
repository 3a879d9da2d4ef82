"""A pull: a few elites at their real coordinates, and where the party stands to face them."""

import math
from collections.abc import Iterator, Sequence

from mobwright.arena.server.server import WALL_RADIUS
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.rules.matches import BossPost
from mobwright.model.world.geometry import Location, Vec

PULL_RANGE = 10
START_DISTANCE = 8

_TIGHTEST_WALL = 0.5


def pulls_from(start: Location, posts: Sequence[BossPost]) -> Iterator[list[BossPost]]:
    """The nearest post leads a pull of all within range; and so on from there. Leads come first."""
    left, here = list(posts), start
    while left:
        left.sort(key=lambda post: post.location.distance_to(here))
        here = left[0].location
        yield [post for post in left if post.location.distance_to(here) <= PULL_RANGE]
        left = [post for post in left if post.location.distance_to(here) > PULL_RANGE]


def wall_radius(lead: BossDefinition) -> float:
    leash = max(lead.leash_radius - 1, _TIGHTEST_WALL) if lead.leash_radius >= 1 else math.inf
    return min(WALL_RADIUS, leash)


def side_towards(entrance: Location | None, lead: Location) -> Vec:
    way = entrance - lead if entrance else Vec()
    return Vec(way.x, 0, way.z).unit() if way.x or way.z else Vec(x=1)


def abreast(side: Vec, place: int, count: int) -> Vec:
    """From the middle of a line of `count` that stands to this side, to one place in it."""
    return side.rotated(yaw=90) * (place - (count - 1) / 2)
