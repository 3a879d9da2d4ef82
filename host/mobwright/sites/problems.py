"""What `check` finds wrong with the worlds of a data folder's dungeons."""

from collections import defaultdict
from collections.abc import Iterator

from mobwright.content import Content
from mobwright.content.catalogue import sources_of
from mobwright.engine.mobs.attributes import size_of
from mobwright.engine.world.terrain import Terrain
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.rules.matches import BossPost, boss_posts
from mobwright.model.world.entities import PLAYER_HEIGHT, PLAYER_WIDTH
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import Trait, all_species
from mobwright.sites.footing import Footing
from mobwright.sites.site import (
    NoSiteError,
    Site,
    needed_places,
    places_of,
    site_of_dungeon,
    written,
)

_SWORD_BLOCKS = 3.5
_BOTTOM_Y = -64
_CORE_WIDTH = 0.2
"""A body is buried if so narrow a column of it is in blocks. With less, it can walk out."""


def world_problems(content: Content) -> Iterator[Diagnostic]:
    own = sources_of(content)
    for package in (*content.packages.values(), *content.disabled_packages.values()):
        if package.is_instanced and package.world_name and package.file in own:
            try:
                site = site_of_dungeon(content, package)
            except NoSiteError as reason:
                if package.is_enabled and content.folder:
                    message = f"{reason}, so it is simulated flat and a server cannot open it"
                    yield _about(package, "world_name", Severity.WARNING, "no-world", message)
            else:
                yield from damaged_files(site, unpack=True)
                yield from _Inspection(content, package, site).problems()


def damaged_files(site: Site, *, unpack: bool) -> Iterator[Diagnostic]:
    """One for each kind of fault in each region file."""
    chunks = defaultdict(list)
    for x, z, fault in site.faults(unpack=unpack):
        chunks[site.file_of((x, z)), fault].append(f"{x},{z}")
    for (file, fault), places in chunks.items():
        others = f", and so with {len(places) - 1:,} more" if places[1:] else ""
        is_lost = "unknown block" not in fault
        severity, code = (
            (Severity.ERROR, "damaged-chunk") if is_lost else (Severity.WARNING, "unknown-block")
        )
        message = f"the chunk {places[0]} {fault}{others}; barriers stand in its place"
        yield Diagnostic(severity, code, file, 1, message)


class _Inspection:
    def __init__(self, content: Content, package: PackageDefinition, site: Site) -> None:
        self._content, self._package, self._site = content, package, site
        self._posts = boss_posts(content, package, site.world)
        self._terrain = site.terrain()
        self._footing = Footing(self._terrain)

    def problems(self) -> Iterator[Diagnostic]:
        package, site = self._package, self._site
        needed = needed_places(self._content, package)
        lacking = [site.why_lacking(*it) for it in needed if not site.has(it[0])]
        for lack in lacking:
            message = f"{lack}, so it is simulated flat and a server refuses it"
            yield _about(package, "world_name", Severity.ERROR, "missing-chunk", message)
        if lacking or not (start := package.start_location):
            return
        if fault := self._misplaced(start, PLAYER_WIDTH, PLAYER_HEIGHT, flies=False):
            message = f"the start at {written(start)} is {fault}"
            yield _about(package, "start_location", Severity.ERROR, "bad-spawn", message)
        problems = [(post, self._problem_of(post)) for post in self._posts]
        yield from (problem for _, problem in problems if problem)
        yield from filter(None, map(self._problem_of, self._later_phases()))
        if not fault:
            yield from self._routes(start, [post for post, problem in problems if not problem])

    def _later_phases(self) -> Iterator[BossPost]:
        for post in self._posts:
            for place, name in places_of(self._content, post.boss, post.location)[1:]:
                yield BossPost(self._content.bosses[name], place)

    def _problem_of(self, post: BossPost) -> Diagnostic | None:
        boss, place, species = post.boss, post.location, all_species()[post.boss.entity_type]
        key = "spawn_locations" if boss.spawn_locations else "phase_spawn_location"
        if not self._site.has(place):
            message = self._site.why_lacking(place, "its spawn")
            return _about(boss, key, Severity.WARNING, "missing-chunk", message)
        flies = bool(species.fly) or not boss.ai
        fault = Trait.PHASES not in species.traits and self._misplaced(
            place, *size_of(boss), flies=flies
        )
        message = f"its spawn at {written(place)} is {fault}"
        return _about(boss, key, Severity.WARNING, "bad-spawn", message) if fault else None

    def _misplaced(
        self, place: Location, width: float, height: float, *, flies: bool
    ) -> str | None:
        if place.y < _BOTTOM_Y:
            return f"below the bottom of the world, at y {_BOTTOM_Y}"
        # From the waist up: feet that are a little in the floor do no harm.
        waist, core = (place.x, place.y + height / 2, place.z), min(width, _CORE_WIDTH)
        if not self._terrain.has_room(waist, core, min(height / 3, 1.0)):
            return "inside blocks"
        return None if flies or self._footing.below(place.shifted(y=height / 2)) else "over a void"

    def _routes(self, start: Location, posts: list[BossPost]) -> Iterator[Diagnostic]:
        """Every wall that a kill opens counts as open."""
        for post in self._posts:
            _open_walls(self._terrain, self._content, post)
        for objective in self._package.dungeon_objectives:
            goals = [it.location for it in posts if it.boss.id == objective.boss]
            if goals and not self._comes_near(start, goals):
                message = (
                    f"no way on foot leads to {objective.boss} at {written(goals[0])}; players "
                    "need a lever, a script or a bow to get at it"
                )
                yield Diagnostic(
                    Severity.WARNING, "no-route", self._package.file, objective.line, message
                )

    def _comes_near(self, start: Location, goals: list[Location]) -> bool:
        """Near enough for a sword, which reaches over a fence."""
        route = self._footing.route(start, goals)
        end = Location(start.world, *route.points[-1])
        return route.goal is not None or (
            min(map(end.distance_to, goals)) <= _SWORD_BLOCKS and self._sees(end, goals)
        )

    def _sees(self, place: Location, goals: list[Location]) -> bool:
        eyes = place.shifted(y=PLAYER_HEIGHT)
        ways = (goal.shifted(y=PLAYER_HEIGHT) - eyes for goal in goals)
        return any(self._terrain.first_solid(eyes, way) is None for way in ways)


def _open_walls(terrain: Terrain, content: Content, post: BossPost) -> None:
    later = (content.bosses.get(phase.boss) for phase in post.boss.phases)
    for boss in (post.boss, *filter(None, later)):
        for state in boss.on_remove_block_states:
            terrain.put((post.location + state.offset).block, state.material, state.data)


def _about(
    owner: BossDefinition | PackageDefinition, key: str, severity: Severity, code: str, message: str
) -> Diagnostic:
    return Diagnostic(severity, code, owner.file, owner.key_lines.get(key, 1), message)
