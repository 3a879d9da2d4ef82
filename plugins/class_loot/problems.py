"""The problems that `mobwright check` reports in class loot, beyond types and ranges."""

from collections.abc import Iterator

from mobwright import Diagnostic, Game, ItemType, Severity, suggestion
from mobwright.plugins.class_loot.families import Family
from mobwright.plugins.class_loot.profiles import DefaultProfiles, Profile, can_lead
from mobwright.plugins.class_loot.settings import (
    FILE,
    ClassLootSettings,
    bundled_preferences,
    tier_named,
)

NO_WEIGHTS = "every weight of selection.categoryWeights is 0"
_MAGIC_MATERIALS = {
    Family.STAVES: ("_SPEAR", "a spear, such as WOODEN_SPEAR"),
    Family.WANDS: ("BLAZE_ROD", "BLAZE_ROD"),
}

Fault = tuple[tuple[str, ...], str]
"""The nested keys of a setting, and what is wrong with it."""


def settings_problems(game: Game, settings: ClassLootSettings) -> Iterator[Diagnostic]:
    for keys, message in _faults(game, settings):
        line = game.content.settings_line(FILE, *keys)
        yield Diagnostic(Severity.WARNING, "class-loot", FILE, line, message)


def _faults(game: Game, settings: ClassLootSettings) -> Iterator[Fault]:
    if not any(settings.selection.category_weights.values()):
        yield ("selection", "categoryWeights"), f"{NO_WEIGHTS}, so no class loot drops"
    for id_, written in settings.difficulty_ids.items():
        if tier_named(written) is None:
            problem = f"difficultyIds.{id_}: {written!r} is not NORMAL, HARD or MYTHIC"
            yield ("difficultyIds", id_), f"{problem}; {settings.default_difficulty} applies"
    known = {*bundled_preferences(), *game.classes.forms}
    for form in settings.selection.classes:
        if form not in known:
            problem = f"selection.classes: there is no class {form!r}{suggestion(form, known)}"
            yield ("selection", "classes", form), problem
    if not isinstance(settings.profiles, DefaultProfiles):
        for tier, ranks in settings.profiles.items():
            for rank, families in ranks.items():
                for family, profile in families.items():
                    yield from _misfits(("profiles", tier, rank, family), family, profile)


def _misfits(path: tuple[str, ...], family: Family, profile: Profile) -> Iterator[Fault]:
    where, primary = ".".join(path), profile.primary_enchantment
    if not can_lead(family, primary):
        fitting = ", ".join(key for key in family.accepts if can_lead(family, key))
        problem = f"{where}: {primary} cannot be the primary, so the default applies"
        yield (*path, "primaryEnchantment"), f"{problem}; choose from {fitting}"
    tables = {"enchantments": profile.enchantments, "rareEnchantments": profile.rare_enchantments}
    for table, rules in tables.items():
        for key in (key for key in rules if key not in family.accepts):
            problem = f"{where}: {family} cannot have {key}, so the rule is skipped"
            yield (*path, table, key), f"{problem}; choose from {', '.join(family.accepts)}"


def unlisted_items(game: Game) -> Iterator[Diagnostic]:
    bosses = game.content.bosses.values()
    listed = {entry.item for boss in bosses for entry in boss.unique_loot_list}
    for item in game.content.items.values():
        if item.item_type is ItemType.CLASS_LOOT and item.id not in listed:
            message = "no enabled boss has this class item in its uniqueLootList, so it never drops"
            line = item.key_lines.get("item_type", 1)
            yield Diagnostic(Severity.NOTE, "unlisted-class-item", item.file, line, message)


def miscast_magic(game: Game) -> Iterator[Diagnostic]:
    """`weaponType` still decides, so such an item drops and works."""
    for item in game.content.items.values():
        if item.item_type is ItemType.CLASS_LOOT and item.weapon_type:
            ending, advice = _MAGIC_MATERIALS[Family(item.weapon_type)]
            if not item.material.endswith(ending):
                problem = f"material: {item.weapon_type} are not made of {item.material}"
                message, line = f"{problem}; write {advice}", item.key_lines["material"]
                yield Diagnostic(Severity.WARNING, "class-loot", item.file, line, message)
