"""Data folders with class items."""

import json

from tests.packs import pack

WEAPONS = {
    "SWORDS": {"material": "DIAMOND_SWORD"},
    "AXES": {"material": "IRON_AXE"},
    "BOWS": {"material": "BOW"},
    "CROSSBOWS": {"material": "CROSSBOW"},
    "TRIDENTS": {"material": "TRIDENT"},
    "HOES": {"material": "DIAMOND_HOE"},
    "MACES": {"material": "MACE"},
    "SPEARS": {"material": "DIAMOND_SPEAR"},
    "STAVES": {"material": "WOODEN_SPEAR", "weaponType": "STAVES"},
    "WANDS": {"material": "BLAZE_ROD", "weaponType": "WANDS"},
}
PIECES = {
    "HELMETS": "HELMET",
    "CHESTPLATES": "CHESTPLATE",
    "LEGGINGS": "LEGGINGS",
    "BOOTS": "BOOTS",
}
ARMOR = {
    f"{role}_{kind}": {"material": f"DIAMOND_{piece}", "classLootFamily": f"{role}_{kind}"}
    for role in ("DPS", "TANK")
    for kind, piece in PIECES.items()
}
FAMILIES = {**WEAPONS, **ARMOR, "SHIELDS": {"material": "SHIELD"}}
NO_WEIGHTS = {"selection": {"categoryWeights": {"WEAPONS": 0, "ARMOR": 0, "SHIELDS": 0}}}


def class_item(family, **keys):
    return json.dumps(
        {"itemType": "CLASS_LOOT", "name": family, "lore": [], **FAMILIES[family], **keys}
    )


def armoury(listed=tuple(FAMILIES), settings=None, files=None, **keys):
    """A boss of the rank BOSS. A family that is named has an item of its name, as a file too."""
    named = [family for family in FAMILIES if family in str((listed, files))]
    items = {f"customitems/{family}.yml": class_item(family) for family in named}
    if settings is not None:
        items["ClassLootSettings.yml"] = json.dumps(settings, indent=1)
    keys = {"ai": False, "classLootRank": "BOSS", "uniqueLootList": list(listed), **keys}
    return pack(items | (files or {}), **keys)


def wand_profile(**keys):
    """Settings that change the profile of a NORMAL boss's wands."""
    return {"profiles": {"NORMAL": {"BOSS": {"WANDS": keys}}}}


def slay(arena, shares, kills=1, **options):
    """`shares` is each fighter's part of the damage, or one fighter."""
    shares = shares if isinstance(shares, dict) else {shares: 1}
    for _ in range(kills):
        boss = arena.spawn("boss", **options)
        for fighter, share in shares.items():
            fighter.hit(boss, share=share)
        assert boss.dead
        arena.advance()
