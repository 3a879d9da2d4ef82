"""Which dungeon a boss is fought in, and which difficulty a name means."""

from mobwright.arena.encounters.plan import PlanError
from mobwright.content import Content
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import Difficulty, PackageDefinition
from mobwright.model.rules.matches import Dungeon
from mobwright.model.text import unstyled

_STANDARD = (Difficulty("normal", "0"), Difficulty("hard", "1"), Difficulty("mythic", "2"))
"""For a boss that belongs to no package."""


class DifficultyError(PlanError):
    pass


def package_of(content: Content, boss: BossDefinition) -> PackageDefinition | None:
    """The one in whose world it spawns, even if that is disabled."""
    worlds = [location.world for location in boss.spawn_locations[:1]]
    packages = (*content.packages.values(), *content.disabled_packages.values())
    return next((package for package in packages if package.world_name in worlds), None)


def dungeon_at(
    package: PackageDefinition | None, difficulty: str | None, target: str = "this boss"
) -> Dungeon:
    """On the difficulty of this name, or by default the first."""
    offered = package.difficulties if package else _STANDARD
    by_name = {unstyled(entry.name).strip().lower(): entry for entry in reversed(offered)}
    if difficulty is None:
        return Dungeon(offered, offered[0] if offered else None, package)
    if difficulty.strip().lower() not in by_name:
        names = ", ".join(reversed(by_name)) or "none"
        hint = suggestion(difficulty.strip().lower(), by_name) or f"; {target} has {names}"
        raise DifficultyError(f"there is no difficulty {difficulty!r}{hint}")
    return Dungeon(offered, by_name[difficulty.strip().lower()], package)
