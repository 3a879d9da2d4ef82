"""Making a class item from its file and its profile."""

from collections import Counter

import attrs

from mobwright import (
    BossDefinition,
    EnchantmentDraw,
    Game,
    Item,
    ItemDefinition,
    ItemEffect,
    RandomStream,
    enchantment_id,
    enchantment_key,
    fill_placeholders,
    unstyled,
)
from mobwright.plugins.class_loot.families import Family
from mobwright.plugins.class_loot.grades import Grade
from mobwright.plugins.class_loot.profiles import Profile, is_native, usable
from mobwright.plugins.class_loot.settings import ClassLootSettings

_LEVEL_FRAMES = (
    "bossLevel",
    "minibossLevel",
    "normalLevel",
    "eventBossLevel",
    "reinforcementLevel",
)
_BATCH_ITEMS = 1 << 20


@attrs.frozen
class _Template:
    profile: Profile
    names: tuple[str, ...]
    """The enchantment in each slot of the draw."""
    draw: EnchantmentDraw


def family_of(definition: ItemDefinition) -> Family:
    return Family(str(definition.class_loot_family))


def plain_name(boss: BossDefinition, level: int) -> str:
    return unstyled(
        fill_placeholders(boss.name, {**dict.fromkeys(_LEVEL_FRAMES, ""), "level": level})
    ).strip()


class Forge:
    def __init__(self, game: Game, settings: ClassLootSettings) -> None:
        self._game = game
        self._settings = settings
        self._templates: dict[tuple[Grade, Family], _Template] = {}

    def forget_settings(self) -> None:
        self._templates.clear()

    def make(self, definition: ItemDefinition, grade: Grade, level: int, boss_name: str) -> Item:
        family, labels = family_of(definition), self._settings.labels
        drawn, effects = self.draw(grade, family)
        levels = {**drawn, **definition.enchantments}
        words = {
            "boss": boss_name,
            "weapon": labels.families[family],
            "item": labels.families[family],
            "difficulty": labels.difficulties[grade.tier],
        }
        return Item(
            definition.material,
            level=level,
            enchantments={name: its_level for name, its_level in levels.items() if its_level},
            effects=(*effects, *definition.potion_effects),
            name=fill_placeholders(definition.name, words),
            lore=tuple(fill_placeholders(line, words) for line in definition.lore),
            file=definition.id,
            weapon_type=definition.weapon_type,
        )

    def draw(self, grade: Grade, family: Family) -> tuple[dict[str, int], tuple[ItemEffect, ...]]:
        """The enchantments and potion effects of one item."""
        template = self._template(grade, family)
        levels = zip(template.names, template.draw.one(self._random), strict=True)
        return {name: level for name, level in levels if level}, tuple(
            template.profile.potion_effects
        )

    def count_levels(
        self, definition: ItemDefinition, grade: Grade, copies: int
    ) -> Counter[tuple[str, int]]:
        """How many of so many copies have each enchantment's key at each level above 0."""
        template, counts = self._template(grade, family_of(definition)), Counter[tuple[str, int]]()
        for done in range(0, copies, _BATCH_ITEMS):
            rows = template.draw.many(self._random, min(_BATCH_ITEMS, copies - done))
            for slot, name in enumerate(template.names):
                column = (
                    b"" if name in definition.enchantments else rows[slot :: len(template.names)]
                )
                for level in sorted(set(column) - {0}):
                    counts[enchantment_key(name), level] += column.count(level)
        for name, level in definition.enchantments.items():
            counts[enchantment_key(name), level] += copies if level else 0
        return +counts

    @property
    def _random(self) -> RandomStream:
        return self._game.clock.random("class enchantments")

    def _template(self, grade: Grade, family: Family) -> _Template:
        if (grade, family) not in self._templates:
            self._templates[grade, family] = self._template_from(
                usable(self._settings.profiles, grade, family)
            )
        return self._templates[grade, family]

    def _template_from(self, profile: Profile) -> _Template:
        written = (*profile.enchantments.items(), *profile.rare_enchantments.items())
        rules = [(key, rule) for key, rule in written if self._game.items.is_drawn(key)]
        keys = sorted(dict.fromkeys(key for key, _ in rules), key=lambda key: not is_native(key))
        primary = profile.primary_enchantment
        draw = EnchantmentDraw(
            [(keys.index(key), rule.level, rule.chance) for key, rule in rules],
            sum(map(is_native, keys)),
            keys.index(primary) if primary in keys else None,
            self._settings.enchantment_budget_fraction,
            self._settings.minimum_primary_level,
        )
        return _Template(profile, tuple(map(enchantment_id, keys)), draw)
