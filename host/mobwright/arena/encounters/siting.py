"""Whether a plan is played in its target's own world, or flat."""

from pathlib import Path

import attrs

from mobwright.arena.encounters.plan import Plan
from mobwright.arena.encounters.pulls import START_DISTANCE
from mobwright.content import Content
from mobwright.model.definitions.bosses import BOSS_WORLD, BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.sites.footing import Footing
from mobwright.sites.site import (
    NoSiteError,
    Site,
    find_site,
    first_lack,
    needed_places,
    package_of,
    places_of,
    site_of_dungeon,
    written,
)


def sited(content: Content, plan: Plan, worlds: Path | None = None) -> Plan:
    """With its world, or else flat. `worlds` is a folder of world folders."""
    if plan.flat or plan.site:
        return plan
    try:
        if plan.package:
            return attrs.evolve(plan, site=_of_dungeon(content, plan.package, worlds))
        if plan.boss and any(it.world != BOSS_WORLD for it in plan.boss.spawn_locations[:1]):
            return attrs.evolve(plan, site=_of_boss(content, plan.boss, worlds))
    except NoSiteError as reason:
        return attrs.evolve(plan, flat=True, why_flat=str(reason))
    return plan


def _of_dungeon(content: Content, package: PackageDefinition, worlds: Path | None) -> Site:
    site = site_of_dungeon(content, package, worlds)
    if lack := first_lack(site, needed_places(content, package)):
        raise NoSiteError(lack)
    return site


def _of_boss(content: Content, boss: BossDefinition, worlds: Path | None) -> Site:
    spawn = boss.spawn_locations[0]
    needed = places_of(content, boss, spawn)
    places = (place for place, _ in needed)
    site = find_site(content, spawn.world, package_of(content, boss), places, worlds)
    if lack := first_lack(site, needed):
        raise NoSiteError(lack)
    if not Footing(site.terrain()).spots_to_fight(spawn, START_DISTANCE):
        raise NoSiteError(f"there is nowhere to stand near {boss.id} at {written(spawn)}")
    return site
