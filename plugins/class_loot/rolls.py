"""A kill's class loot: one roll for each contributor."""

from collections import Counter
from collections.abc import Iterator

from mobwright import (
    BossDefinition,
    ClassLootOdds,
    DifficultyScheme,
    Drop,
    DropSharing,
    Elite,
    FamilyOdds,
    Game,
    Kill,
    LootSurvey,
)
from mobwright.plugins.class_loot.families import Family
from mobwright.plugins.class_loot.forge import Forge, family_of, plain_name
from mobwright.plugins.class_loot.grades import AUTO, Grade, Tier, rank_of
from mobwright.plugins.class_loot.pools import (
    Candidate,
    DifficultyFilter,
    Pool,
    class_entries,
    pool_for,
)
from mobwright.plugins.class_loot.problems import NO_WEIGHTS, settings_problems
from mobwright.plugins.class_loot.settings import FILE, ClassLootSettings

_STREAM = "class loot"


def why_off(settings: ClassLootSettings, boss: BossDefinition) -> str | None:
    """What keeps this boss from ever rolling class loot."""
    if not settings.enabled:
        return f"'enabled' is false in {FILE}"
    if not boss.class_loot:
        return f"'classLoot' is off for {boss.id}"
    if boss.reinforcement:
        return f"{boss.id} is a reinforcement"
    return None if any(settings.selection.category_weights.values()) else NO_WEIGHTS


class Rolls:
    def __init__(self, game: Game, settings: ClassLootSettings, forge: Forge) -> None:
        self._game = game
        self._settings = settings
        self._forge = forge
        self._warned: set[str] = set()

    def review_settings(self) -> None:
        """Warns of what is wrong with them. Each boss may then be warned of once more."""
        self._warned.clear()
        for problem in settings_problems(self._game, self._settings):
            self._warn(f"{problem.file}:{problem.line}: {problem.message}")

    def roll(self, kill: Kill) -> Iterator[Drop]:
        game, elite, boss = self._game, kill.elite, kill.elite.boss
        summoned = elite.is_minion or elite.owner
        if summoned or self._why_none(elite) or not self._expects_class_loot(boss):
            return
        random, (grade, by_difficulty) = game.clock.random(_STREAM), self._circumstances(elite)
        for player in game.items.contributors(kill):
            if not random.chance(self._settings.drop_chance[grade.rank]):
                continue
            level = game.items.drop_level(elite, player, random)
            audience = game.items.audience(kill, player)
            owner = audience[random.integer(0, len(audience) - 1)]
            form = game.classes.active(owner)
            pool = pool_for(game, self._settings.selection, boss, by_difficulty, owner, form)
            if not pool.odds:
                self._warn(_no_candidates(boss, grade))
            elif won := pool.pick(random):
                needed = won.entry.permissions(won.item)
                for _ in range(won.entry.amount):
                    item = self._forge.make(won.item, grade, level, plain_name(boss, elite.level))
                    yield Drop(player, item, won.entry, DropSharing.DUNGEON, needed)

    def survey(self, survey: LootSurvey) -> ClassLootOdds | None:
        boss, (grade, by_difficulty) = survey.elite.boss, self._circumstances(survey.elite)
        if not self._expects_class_loot(boss):
            return None
        if reason := self._why_none(survey.elite):
            if reason != NO_WEIGHTS:
                self._warn(f"no class loot drops: {reason}")
            return ClassLootOdds(grade.rank, grade.tier, 0.0, {})
        selection, chance = self._settings.selection, self._settings.drop_chance[grade.rank]
        pool = pool_for(self._game, selection, boss, by_difficulty, survey.player, survey.form)
        random = self._game.clock.random(_STREAM)
        picks = (pool.pick(random) for _ in range(survey.kills) if random.chance(chance))
        wins = Counter(filter(None, picks))
        families = {
            family.value: self._family_odds(pool, family, grade, chance, wins)
            for family in pool.candidates
        }
        if not pool.odds:
            self._warn(_no_candidates(boss, grade))
        return ClassLootOdds(grade.rank, grade.tier, chance, families)

    def _family_odds(
        self, pool: Pool, family: Family, grade: Grade, chance: float, wins: Counter[Candidate]
    ) -> FamilyOdds:
        own = {won: times for won, times in wins.items() if family_of(won.item) is family}
        counts = Counter[tuple[str, int]]()
        for won, times in own.items():
            counts += self._forge.count_levels(won.item, grade, times * won.entry.amount)
        levels: dict[str, dict[int, int]] = {key: {} for key, _ in counts}
        for (key, level), items in sorted(counts.items()):
            levels[key][level] = items
        items = sum(times * won.entry.amount for won, times in own.items())
        exact = chance * pool.drop_chance(family)
        return FamilyOdds(exact, family in pool.relevant, sum(own.values()), items, levels)

    def _why_none(self, elite: Elite) -> str | None:
        if elite.boss.level_below_one and not elite.chosen_level:
            return f"the level of {elite.boss.id} is below 1"
        return why_off(self._settings, elite.boss)

    def _expects_class_loot(self, boss: BossDefinition) -> bool:
        """`classLoot` is on by default, so only a file that writes it out has asked for any."""
        asks = boss.class_loot and "class_loot" in boss.key_lines
        return asks or any(class_entries(self._game, boss))

    def _circumstances(self, elite: Elite) -> tuple[Grade, DifficultyFilter]:
        match, by_difficulty = self._game.matches.in_world(elite.world), None
        if match and match.dungeon:
            by_difficulty = DifficultyFilter(
                DifficultyScheme(match.dungeon.difficulties), match.dungeon.difficulty
            )
        elif match and match.managed:
            by_difficulty = DifficultyFilter.of_id(str(match.difficulty_id))
        written = elite.boss.class_loot_difficulty
        ids = by_difficulty.ids if by_difficulty else ()
        tier = self._settings.tier_of(*ids) if written == AUTO else Tier(written)
        return Grade(tier, rank_of(elite.boss)), by_difficulty or DifficultyFilter.of_id(tier.id)

    def _warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._game.display.log(warning, "warning")


def _no_candidates(boss: BossDefinition, grade: Grade) -> str:
    return (
        f"{boss.id} has no class item to drop on {grade.tier}; its uniqueLootList needs a "
        "CLASS_LOOT item that fits the difficulty and the player's permissions"
    )
