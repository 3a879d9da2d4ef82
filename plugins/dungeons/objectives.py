"""The bosses that a run must kill. If one is lost, the run can still be won, or else it ends."""

import weakref
from collections import Counter
from collections.abc import Iterator

from mobwright import (
    BossDefinition,
    BossPost,
    Elite,
    Game,
    Match,
    MatchState,
    ObjectiveBoss,
    PackageDefinition,
    boss_posts,
    may_summon,
)


def amounts_of(package: PackageDefinition) -> Counter[str]:
    """The kills that are needed to win, by boss file."""
    amounts = Counter[str]()
    for objective in package.dungeon_objectives:
        amounts[objective.boss] = max(amounts[objective.boss], objective.amount)
    return amounts


def unposted(package: PackageDefinition, posts: list[BossPost]) -> Counter[str]:
    """By boss file: the kills needed beyond the placed bosses, which must come from summons."""
    return amounts_of(package) - Counter(file for it in posts for file in it.boss.phase_files)


class Objectives:
    def __init__(self, game: Game, match: Match, package: PackageDefinition) -> None:
        self._game = game
        self._match = match
        self._package = package
        self._amounts = amounts_of(package)
        self._kills = Counter[str]()
        self.posts = boss_posts(game.content, package, match.world)
        """As they were when the run was opened, since a reload may take a file away."""
        self._unplaced = self.posts.copy()
        self._met = weakref.WeakSet[Elite]()
        self._summoned = {
            file: game.content.bosses[file]
            for file in unposted(package, self.posts)
            if file in game.content.bosses
        }
        self._stand_ins = {
            file: BossPost(boss, post.location)
            for file, boss in self._summoned.items()
            for post in self.posts
            if may_summon(game.content, post.boss, file)
        }
        """Where each appears if its summoners can no longer call it."""

    def progress(self) -> Iterator[tuple[str, int, int]]:
        """The boss file of each objective, its kills so far, and the kills that it asks for."""
        for objective in self._package.dungeon_objectives:
            kills = min(self._kills[objective.boss], objective.amount)
            yield objective.boss, kills, objective.amount

    @property
    def are_met(self) -> bool:
        return bool(self._amounts) and not self._left

    @property
    def _left(self) -> Counter[str]:
        return self._amounts - self._kills

    def meet(self, elite: Elite) -> None:
        """Registers an elite of the run. It may be called again for the same one."""
        boss, match = elite.first_phase, self._match
        if match.is_over or self._record_of(elite):
            self._met.add(elite)
            return
        if (own := _is_own(elite)) and elite not in self._met:
            self._met.add(elite)
            posts = (it for it in self._unplaced if it.boss.id == boss.id)
            if post := min(posts, key=lambda it: _gap(it, elite), default=None):
                self._unplaced.remove(post)
        for file in self._files(elite) & self._left.keys() if not elite.dead else ():
            awaited = [it for it in self._records(file) if not (it.elite and it.elite.alive)]
            if own or self._shortfall(file) > 0:
                self._game.matches.add_objective(match, elite)
                return
            if awaited and elite.alive:
                self._game.matches.drop_objective(match, awaited[0])
                self._game.matches.add_objective(match, elite)
                return

    def count(self, elite: Elite) -> list[tuple[int, int]]:
        """Counts its death. Returns the kills and the amount of each objective that it advanced."""
        record, match = self._record_of(elite), self._match
        if match.is_over:
            return []
        self.meet(elite)
        before = list(self.progress())
        self._kills.update(record.post.boss.phase_files if record else self._files(elite))
        for each in match.objective_bosses.copy():
            if each is record or self._is_surplus(each.post.boss):
                self._game.matches.drop_objective(match, each)
        pairs = zip(self.progress(), before, strict=True)
        return [now[1:] for now, then in pairs if now != then]

    def make_up(self, gone: Elite | None = None) -> None:
        """Has an objective's boss spawned if nothing is left that could summon it."""
        match, content = self._match, self._game.content
        for file, boss in self._summoned.items():
            if gone and _is_own(gone) and may_summon(content, gone.first_phase, file):
                self._stand_ins[file] = BossPost(boss, gone.spawn_point)
        for file, post in self._stand_ins.items() if match.state is MatchState.ONGOING else ():
            is_coming = any(not it.elite or not it.elite.alive for it in self._records(file))
            if self._shortfall(file) > 0 and not (is_coming or self._can_be_summoned(file)):
                level = match.dungeon.level_of(post.boss) if match.dungeon else None
                self._game.matches.await_objective(match, post, level)

    def impasse(self) -> str | None:
        """The file of an objective that nothing spawns, once the players have done all they can."""
        if self._match.objective_bosses or self._match.state is not MatchState.ONGOING:
            return None
        left = self._left
        if any(self._shortfall(file) < left[file] or file in self._stand_ins for file in left):
            return None
        is_cleared = not (self._unplaced or self._living())
        has_begun = left != self._amounts
        return next(iter(left), None) if is_cleared or has_begun else None

    def _files(self, elite: Elite) -> set[str]:
        """A summon counts only for an objective that has too few posts."""
        files = elite.first_phase.phase_files
        return files if _is_own(elite) else files & self._summoned.keys()

    def _is_surplus(self, boss: BossDefinition) -> bool:
        files = boss.phase_files
        return not files.isdisjoint(self._amounts) and files.isdisjoint(self._left)

    def _record_of(self, elite: Elite) -> ObjectiveBoss | None:
        return next((it for it in self._match.objective_bosses if it.elite is elite), None)

    def _records(self, file: str) -> list[ObjectiveBoss]:
        return [it for it in self._match.objective_bosses if file in it.post.boss.phase_files]

    def _shortfall(self, file: str) -> int:
        unplaced = sum(file in it.boss.phase_files for it in self._unplaced)
        return self._left[file] - unplaced - len(self._records(file))

    def _can_be_summoned(self, file: str) -> bool:
        content = self._game.content
        absent = (it for it in self._match.objective_bosses if not (it.elite and it.elite.alive))
        coming = (*self._unplaced, *(it.post for it in absent))
        return any(may_summon(content, it.boss, file) for it in coming) or any(
            may_summon(content, it.boss, file, it.summoned_once)
            or any(may_summon(content, later, file) for later in self._later_phases(it))
            for it in self._living()
        )

    def _later_phases(self, elite: Elite) -> Iterator[BossDefinition]:
        return filter(None, (self._game.content.bosses.get(it.boss) for it in elite.phases_left))

    def _living(self) -> list[Elite]:
        entities = self._game.world.entities(self._match.world)
        return [it for it in entities if isinstance(it, Elite) and it.alive]


def _is_own(elite: Elite) -> bool:
    """One of the instance's bosses, and not a summon or a mount."""
    return elite.owner is None and elite.first_phase.instanced


def _gap(post: BossPost, elite: Elite) -> float:
    return post.location.distance_to(elite.spawn_point)
