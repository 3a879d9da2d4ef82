"""A pool is the class items that one player can get from one boss, with each family's odds."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import attrs

from mobwright import (
    BossDefinition,
    ClassForm,
    Difficulty,
    DifficultyScheme,
    Game,
    ItemDefinition,
    ItemType,
    LootEntry,
    Player,
    RandomStream,
)
from mobwright.plugins.class_loot.families import Category, Family
from mobwright.plugins.class_loot.forge import family_of
from mobwright.plugins.class_loot.settings import Role, Selection


@attrs.frozen(eq=False)
class Candidate:
    entry: LootEntry
    item: ItemDefinition


@attrs.frozen
class DifficultyFilter:
    """The difficulty against which the entries' `difficultyID` filters are tested."""

    scheme: DifficultyScheme
    difficulty: Difficulty | None

    @classmethod
    def of_id(cls, difficulty_id: str) -> "DifficultyFilter":
        return cls(DifficultyScheme(()), Difficulty(difficulty_id, difficulty_id))

    @property
    def ids(self) -> tuple[str, ...]:
        """Its ID as it is written, and as it resolves."""
        if self.difficulty is None:
            return ()
        resolved = self.scheme.id_of(self.difficulty)
        return self.difficulty.id or resolved, resolved

    def admit(self, entry: LootEntry) -> bool:
        ids = entry.difficulty_ids
        return ids is None or self.scheme.matches(self.difficulty, ids)


@attrs.frozen
class Pool:
    candidates: Mapping[Family, Sequence[Candidate]]
    odds: Mapping[Family, float]
    """Of the families that can be picked."""
    relevant: Collection[Family]

    def pick(self, random: RandomStream) -> Candidate | None:
        """A family, one of its entries, and that entry's own chance. There is no second try."""
        left, family = random.fraction(), None
        for family, chance in self.odds.items():  # noqa: B007 - the last absorbs any rounding
            left -= chance
            if left < 0:
                break
        if family is None:
            return None
        entries = self.candidates[family]
        picked = entries[random.integer(0, len(entries) - 1)]
        return picked if random.chance(picked.entry.chance) else None

    def drop_chance(self, family: Family) -> float:
        """The chance that `pick` gives an item of this family."""
        chances = [min(each.entry.chance, 1.0) for each in self.candidates[family]]
        return self.odds.get(family, 0.0) * sum(chances) / len(chances)


def class_entries(game: Game, boss: BossDefinition) -> Iterator[Candidate]:
    for entry in boss.unique_loot_list:
        item = game.content.items.get(entry.item or "")
        if item and item.item_type is ItemType.CLASS_LOOT:
            yield Candidate(entry, item)


def obstacle(
    game: Game, listed: Candidate, difficulty: DifficultyFilter, player: Player
) -> str | None:
    """Why the player cannot get it; None if they can."""
    if not game.items.is_available(listed.item):
        return "its magic is not available"
    if listed.entry.amount <= 0 or listed.entry.chance <= 0:
        return "its chance or amount is 0"
    if not difficulty.admit(listed.entry):
        return "it is for another difficulty"
    needed = listed.entry.permissions(listed.item)
    lacking = (it for it in needed if not game.players.has_permission(player, it))
    return next((f"it needs the permission {it}" for it in lacking), None)


def pool_for(
    game: Game,
    selection: Selection,
    boss: BossDefinition,
    difficulty: DifficultyFilter,
    player: Player,
    form: ClassForm | None,
) -> Pool:
    by_family: dict[Family, list[Candidate]] = {}
    for listed in class_entries(game, boss):
        if obstacle(game, listed, difficulty, player) is None:
            by_family.setdefault(family_of(listed.item), []).append(listed)
    candidates = {family: by_family[family] for family in Family if family in by_family}
    biased_to = form if selection.class_bias_enabled else None
    relevant = [it for it in candidates if biased_to and _suits(it, biased_to, selection)]
    return Pool(candidates, _odds(selection, candidates, relevant), relevant)


def _suits(family: Family, form: ClassForm, selection: Selection) -> bool:
    if family.category is Category.WEAPONS:
        return family.value in form.weapon_affinities
    preference = selection.preference(form)
    return preference.armor in (Role.BOTH, family.role) if family.role else preference.shields


def _odds(
    selection: Selection, families: Collection[Family], relevant: Collection[Family]
) -> dict[Family, float]:
    weights = selection.category_weights
    weighed = [family for family in families if weights[family.category] > 0]
    own = [family for family in weighed if family in relevant]
    others = [family for family in weighed if family not in relevant]
    own_mass = selection.relevant_chance if own and others else float(bool(own))
    odds: dict[Family, float] = {}
    for side, mass in ((own, own_mass), (others, 1 - own_mass)):
        sizes = Counter(family.category for family in side)
        total = sum(weights[category] for category in sizes)
        odds |= {it: mass * weights[it.category] / total / sizes[it.category] for it in side}
    return {family: odds[family] for family in weighed if odds[family] > 0}
