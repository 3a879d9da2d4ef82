"""`em.location`: who owns a place. The only claims that the host knows are dungeons' worlds."""

from typing import Annotated

from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.world.geometry import Location
from mobwright.scripting.lua.api.logging import builtins
from mobwright.scripting.lua.api.world import world
from mobwright.scripting.lua.binding import Kind, Table
from mobwright.scripting.lua.calls import Call

claims = Kind("Claims", "`em.location`: whose a place is. Only dungeons claim any.")

_OWNER = "elitemobs"
_KIND = "dungeon"


def _package_at(call: Call, place: Location) -> PackageDefinition | None:
    packages = call.game.content.packages.values()
    return next((package for package in packages if package.world_name == place.world), None)


@builtins.part
def location(call: Call, _: None) -> Annotated[Table, claims]:
    """`em.location`."""
    return Table(claims)


@claims.query
def is_in_dungeon(call: Call, _: None, place: Location | None) -> bool:
    """Whether its world is that of a dungeon run or of a content package."""
    if place is None:
        return False
    match = call.game.matches.in_world(place.world)
    return bool(match and match.managed) or _package_at(call, place) is not None


@claims.query
def is_protected(call: Call, _: None, place: Location | None) -> bool:
    """Whether it is in a dungeon, unless that one's package turns `protect` off."""
    package = _package_at(call, place) if place else None
    return package.protect if package else is_in_dungeon(call, None, place)


@claims.query
def owners(call: Call, _: None, place: Location | None) -> list[str]:
    """The namespaces that claim it: `elitemobs` in a dungeon."""
    return [_OWNER] if is_in_dungeon(call, None, place) else []


@claims.query
def owned_by(call: Call, _: None, place: Location | None, namespace: str) -> bool:
    """Whether the namespace, in any case, is among its `owners`."""
    return namespace.lower() in owners(call, None, place)


@claims.query
def kinds_at(call: Call, _: None, place: Location | None) -> list[str]:
    """The kinds of claim on it: `dungeon` in a dungeon."""
    return [_KIND] if is_in_dungeon(call, None, place) else []


@claims.query
def has_kind(call: Call, _: None, place: Location | None, kind: str) -> bool:
    """Whether the kind, in any case, is among its `kinds_at`."""
    return kind.lower() in kinds_at(call, None, place)


@world.query
def location_is_protected(call: Call, _: None, place: Location) -> bool:
    """As `em.location.is_protected`."""
    return is_protected(call, None, place)
