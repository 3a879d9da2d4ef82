"""Finding a target's world: its package's rooms, its blueprint, or a server's own folder."""

import itertools
import math
import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

import attrs

from mobwright._core import Ground
from mobwright.content import Content
from mobwright.content.listing import BLUEPRINTS
from mobwright.engine.world.terrain import Terrain, ground_of, joined
from mobwright.model.definitions.bosses import BOSS_WORLD, BossDefinition
from mobwright.model.definitions.packages import BlockBox, PackageDefinition
from mobwright.model.rules.matches import boss_posts
from mobwright.model.text import printable
from mobwright.model.world.geometry import Location, Vec

_REGIONS = {"NORMAL": "region", "NETHER": "DIM-1/region", "THE_END": "DIM1/region"}
_REACH_CHUNKS = 10
"""It reads the chunks that are so near to a place that is used. The rest count as barriers."""
_WAYPOINT_BLOCKS, _LONGEST_WALK_BLOCKS = 96, 2000

Chunk = tuple[int, int]


@attrs.frozen
class Site:
    """The blocks that a world starts with. It can be sent to another machine."""

    world: str
    rooms: tuple[BlockBox, ...] = ()
    saved: Ground | None = None
    regions: str = ""
    """The folder that `saved` was read from, as messages name it."""

    @property
    def ground(self) -> Ground:
        return self.saved or ground_of(joined(self.rooms))

    def terrain(self) -> Terrain:
        terrain = Terrain()
        terrain.lay_floor(None, None)
        terrain.lay(self.ground)
        return terrain

    def has(self, place: Location) -> bool:
        return self.ground.has_chunk(*chunk_of(place))

    def file_of(self, chunk: Chunk) -> str:
        return f"{self.regions}/r.{chunk[0] >> 5}.{chunk[1] >> 5}.mca"

    def why_lacking(self, place: Location, what: str) -> str:
        """For a place that it does not have."""
        chunk = chunk_of(place)
        faults = (fault for *at, fault in self.faults(unpack=False) if tuple(at) == chunk)
        where = f"the chunk of {what} at {written(place)}"
        return f"{where} {next(faults, 'is missing or unfinished')} in {self.file_of(chunk)}"

    def faults(self, *, unpack: bool) -> list[tuple[int, int, str]]:
        return self.saved.faults(unpack) if self.saved else []


class NoSiteError(LookupError):
    """The world cannot be had. The message says why."""


def written(place: Location) -> str:
    return ",".join(f"{round(it, 1):.10g}" for it in (place.x, place.y, place.z))


def chunk_of(place: Location) -> Chunk:
    return math.floor(place.x) >> 4, math.floor(place.z) >> 4


def package_of(content: Content, boss: BossDefinition) -> PackageDefinition | None:
    """The one in whose world it spawns, even if that is disabled."""
    worlds = [location.world for location in boss.spawn_locations[:1]]
    packages = (*content.packages.values(), *content.disabled_packages.values())
    return next((package for package in packages if package.world_name in worlds), None)


def find_site(
    content: Content,
    world: str,
    package: PackageDefinition | None,
    places: Iterable[Location],
    worlds: Path | None = None,
    *,
    reach_chunks: int = _REACH_CHUNKS,
) -> Site:
    """With the chunks around `places`. `worlds` is a folder of world folders."""
    if package and package.rooms:
        return Site(world, package.rooms)
    around = range(-reach_chunks, reach_chunks + 1)
    offsets = list(itertools.product(around, around))
    wanted = {
        (x + east, z + south) for x, z in set(map(chunk_of, places)) for east, south in offsets
    }
    for folder, label in _region_folders(content, world, package, worlds):
        if os.path.isdir(folder):  # noqa: PTH112 - it is False for a name that is too long.
            return Site(world, saved=Ground.read(folder, sorted(wanted)), regions=printable(label))
    lacks = []
    if package and package.is_instanced and not package.dungeon_config_folder_name:
        lacks.append(f"{package.id} has neither rooms nor a dungeonConfigFolderName")
    elif package and package.is_instanced:
        lacks.append(f"the data folder has no {_blueprint_of(package).as_posix()}")
    if worlds:
        lacks.append(f"{worlds} has no world {world!r}")
    hint = f"the world {world!r} is not in the data folder; --worlds names a folder of worlds"
    raise NoSiteError(printable(", and ".join(lacks) or hint))


def _blueprint_of(package: PackageDefinition) -> PurePath:
    folder, world = package.dungeon_config_folder_name, package.world_name
    return PurePath(BLUEPRINTS, folder or "", world or "", _REGIONS[package.environment])


def _region_folders(
    content: Content, world: str, package: PackageDefinition | None, worlds: Path | None
) -> Iterator[tuple[Path, str]]:
    blueprint = _blueprint_of(package) if package and package.dungeon_config_folder_name else None
    if blueprint and content.folder and _stays_inside(blueprint):
        yield content.folder / blueprint, blueprint.as_posix()
    if worlds and _stays_inside(PurePath(world)):
        own = [_REGIONS[package.environment]] if package else []
        for regions in (*own, *_REGIONS.values()):
            yield worlds / world / regions, (worlds / world / regions).as_posix()


def _stays_inside(path: PurePath) -> bool:
    return not path.is_absolute() and ".." not in path.parts


def places_of(
    content: Content, boss: BossDefinition, spawn: Location
) -> list[tuple[Location, str]]:
    """Where a boss that spawns here has each of its phases, with the file of each."""
    later = (content.bosses.get(phase.boss) for phase in boss.phases)
    moved = [(it.phase_spawn_location, it.id) for it in later if it and it.phase_spawn_location]
    return [(spawn, boss.id), *(it for it in moved if it[0].world in (BOSS_WORLD, spawn.world))]


def needed_places(content: Content, package: PackageDefinition) -> list[tuple[Location, str]]:
    """Those without which a dungeon cannot be won: its start, and its objectives'."""
    needed = [(package.start_location, "the start")] if package.start_location else []
    objectives = {it.boss for it in package.dungeon_objectives}
    for post in boss_posts(content, package, str(package.world_name)):
        if post.boss.id in objectives:
            needed += places_of(content, post.boss, post.location)
    return needed


def site_of_dungeon(
    content: Content, package: PackageDefinition, worlds: Path | None = None
) -> Site:
    world = str(package.world_name)
    places = [post.location for post in boss_posts(content, package, world)]
    places += [place for place, _ in needed_places(content, package)]
    if start := package.start_location:
        places += [it for place in places for it in _waypoints(start, place)]
    places += filter(None, [package.teleport_location])
    return find_site(content, world, package, places, worlds)


def _waypoints(start: Location, end: Location) -> list[Location]:
    """Along the line between them, unless that is too long to be meant for walking."""
    way = Vec(end.x - start.x, 0, end.z - start.z)
    count = int(way.length // _WAYPOINT_BLOCKS) if way.length <= _LONGEST_WALK_BLOCKS else 0
    return [start + way.unit() * (_WAYPOINT_BLOCKS * n) for n in range(1, count + 1)]


def first_lack(site: Site, needed: Iterable[tuple[Location, str]]) -> str | None:
    return next((site.why_lacking(*it) for it in needed if not site.has(it[0])), None)


def why_unplayable(content: Content, package: PackageDefinition) -> str | None:
    """Whether a blueprint lacks a chunk that is needed. It reads no others."""
    needed = needed_places(content, package)
    places = (place for place, _ in needed)
    try:
        site = find_site(content, str(package.world_name), package, places, reach_chunks=0)
    except NoSiteError:
        return None
    return first_lack(site, needed)
