"""Finds problems in a package's objectives and difficulties, and in its bosses' filters."""

from collections import Counter
from collections.abc import Iterator

from mobwright import (
    BossDefinition,
    Diagnostic,
    Difficulty,
    Game,
    PackageDefinition,
    Severity,
    boss_posts,
    hookimpl,
    may_summon,
)
from mobwright.plugins.dungeons.difficulties import TIERS, is_readable, scheme_of
from mobwright.plugins.dungeons.objectives import unposted


class Checks:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._reported: set[Diagnostic] = set()

    @hookimpl
    def content_problems(self) -> list[Diagnostic]:
        packages = self._game.content.packages.values()
        problems = (it for package in packages for it in self._problems(package))
        return list(dict.fromkeys(problems))

    def report(self, package: PackageDefinition) -> None:
        """Logs each problem once."""
        for problem in self._problems(package):
            if problem not in self._reported:
                self._reported.add(problem)
                line = f"{problem.file}:{problem.line}: {problem.message}"
                self._game.display.log(line, "warning")

    def _problems(self, package: PackageDefinition) -> Iterator[Diagnostic]:
        if not package.is_instanced:
            return
        yield from self._unreachable(package)
        scheme = scheme_of(package.difficulties)
        for difficulty in package.difficulties:
            if scheme.id_of(difficulty) not in TIERS:
                message = (
                    f"the difficulty {difficulty.name!r} is none of normal, hard and mythic, so "
                    f"only the filter {scheme.id_of(difficulty)!r} matches it"
                )
                yield _warning("unknown-difficulty", package.file, difficulty.line, message)
            if problem := _sync_problem(package, difficulty):
                yield _warning("level-sync", package.file, difficulty.line, problem)
        known = {*TIERS, *map(scheme.id_of, package.difficulties)}
        for boss in self._bosses_of(package):
            for written, line in _filters(boss):
                if scheme.resolve(written) not in known:
                    message = f"difficultyID: {written!r} is no difficulty of {package.id}"
                    yield _warning("unknown-difficulty", boss.file, line, message)

    def _unreachable(self, package: PackageDefinition) -> Iterator[Diagnostic]:
        content = self._game.content
        posts = boss_posts(content, package, "")
        lacking = unposted(package, posts) if not package.missing_bosses else Counter[str]()
        bosses = {post.boss.id: post.boss for post in posts}.values()
        for objective in package.dungeon_objectives:
            file, short = objective.boss, lacking[objective.boss]
            if short and not any(may_summon(content, boss, file) for boss in bosses):
                message = (
                    f"the run cannot be won: it asks for {short:,} more of {file} than spawn in "
                    f"{package.world_name!r}, and nothing summons it; give that file "
                    "isRegionalBoss, instanced and enough spawnLocations"
                )
                yield _warning("unreachable-objective", package.file, objective.line, message)

    def _bosses_of(self, package: PackageDefinition) -> Iterator[BossDefinition]:
        content = self._game.content
        for boss in {it.boss.id: it.boss for it in boss_posts(content, package, "")}.values():
            yield boss
            yield from filter(None, (content.bosses.get(phase.boss) for phase in boss.phases))


def _filters(boss: BossDefinition) -> Iterator[tuple[str, int]]:
    for entries in (boss.powers, boss.summons, boss.unique_loot_list):
        for entry in entries:
            yield from ((written, entry.line) for written in entry.difficulty_ids or ())


def _sync_problem(package: PackageDefinition, difficulty: Difficulty) -> str | None:
    value, written = difficulty.level_sync, (difficulty.level_sync_written or "").strip()
    if value is None:
        return None
    if not is_readable(value):
        return f"levelSync: {written!r} is not a whole number, so there is no level sync"
    if written[:1] in ("+", "-") and value[0] not in "+-":
        meaning = f"the absolute level {value}" if int(value) else "no level sync"
        return f"levelSync: {written} loses its sign in YAML and means {meaning}; write '{written}'"
    if value != written:
        return f"levelSync: {written} is {value} in YAML; write it as a plain decimal number"
    if value[0] in "+-" and package.content_level < 0 and not package.is_dynamic:
        return f"levelSync: {written} needs a contentLevel of 0 or more, so there is no level sync"
    return None


def _warning(code: str, file: str, line: int, message: str) -> Diagnostic:
    return Diagnostic(Severity.WARNING, code, file, line, message)
