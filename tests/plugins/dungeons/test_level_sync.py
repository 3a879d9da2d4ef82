import pytest

from mobwright import Content, Equipment, Item, Slot
from mobwright.check import check
from tests.plugins.dungeons.crypt import OTHERS, START, begin, bosses, crypt, enter

PACKAGE = """\
contentType: INSTANCED_DUNGEON
worldName: crypt
startLocation: crypt,20.5,64,0.5
contentLevel: {level}
difficulties:
- name: normal
  levelSync: {sync}
"""


def synced(sync, level=60, settings=""):
    package = PACKAGE.format(sync=sync, level=level)
    return {"content_packages/crypt.yml": package, "dungeons.yml": settings}


def sync_shown(camp, files):
    arena, _ = camp(0, files)
    ana = arena.join("ana", level=60)
    enter(arena, [ana])
    lines = [line for line in ana.command("em dungeon status") if line.startswith("Level sync")]
    return int(lines[0].split()[2].rstrip(",")) if lines else None


@pytest.mark.parametrize(
    ("written", "sync", "warning"),
    [
        ("", None, None),
        ("50", 50, None),
        ("'50'", 50, None),
        ("'+5'", 65, None),
        ("'+0'", 60, None),
        ("'-0'", 60, None),
        ("'-10'", 50, None),
        ("-10", 50, None),
        ("'-70'", 1, None),
        ("0", None, None),
        ("'0'", None, None),
        ("+5", 5, "means the absolute level 5; write '+5'"),
        ("+0", None, "means no level sync; write '+0'"),
        ("-0", None, "means no level sync"),
        ("010", 8, "is 8 in YAML"),
        *((it, None, "is not a whole number") for it in ("50.0", "high", "'+x'", "'+ 5'", "true")),
    ],
)
def test_what_a_level_sync_means_at_content_level_60(camp, written, sync, warning):
    assert sync_shown(camp, synced(written)) == sync
    found = check(Content.from_texts(crypt(synced(written)))).diagnostics
    problems = [(it.line, warning in it.message) for it in found if it.code == "level-sync"]
    assert problems == ([(7, True)] if warning else [])


@pytest.mark.parametrize(
    ("written", "syncs"), [([60, 50, 40], [60, 50, 40]), (["+5", "+0", "-10"], [65, 60, 50])]
)
def test_the_menu_offers_each_difficulty_of_a_package_in_a_subfolder(make_arena, written, syncs):
    names = ["normal", "hard", "mythic"]
    entries = [{"name": name, "levelSync": it} for name, it in zip(names, written, strict=True)]
    files = crypt(contentLevel=60, difficulties=entries)
    files["content_packages/tombs/crypt.yml"] = files.pop("content_packages/crypt.yml")
    ana = make_arena(files, disable=OTHERS).join("ana", level=60)
    ana.command("em dungeontp crypt")
    assert [(entry.label, *entry.lore) for entry in ana.menu.entries] == [
        (f"&aNew instance: {name}", f"&7Level sync {sync}")
        for name, sync in zip(names, syncs, strict=True)
    ]


def test_a_negative_content_level_gives_no_relative_sync(camp):
    assert sync_shown(camp, synced("'+5'", level=-1)) is None


def blows(camp, files, weapon="DIAMOND_SWORD", enchantments=None):
    """What a level 25 player's attack deals and what they take, and their weapon afterwards."""
    arena, (ana,) = camp(1, files)
    ana.equip(Item(weapon, level=25, enchantments=enchantments or {}))
    begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    arena.game.bodies.teleport(lich, START.shifted(x=3))
    ana.attack(lich) if weapon == "DIAMOND_SWORD" else ana.shoot(lich)
    arena.advance(5)
    (dealt,) = arena.damage_to(lich)
    taken = arena.game.combat.strike(lich, ana.player)
    return dealt.amount, taken, ana.player.equipment[Slot.MAIN_HAND].level


@pytest.mark.parametrize("weapon", ["DIAMOND_SWORD", "BOW", "TRIDENT"])
def test_level_sync_caps_no_attack_and_no_armour_and_rewrites_no_item(camp, weapon):
    assert blows(camp, synced(5, 25), weapon) == blows(camp, synced("", 25), weapon)


def test_each_sharpness_or_power_level_in_any_slot_adds_a_fortieth_whatever_the_sync(camp):
    def dealt(sharpness, power):
        others = ("SHIELD", "IRON_HELMET", "IRON_CHESTPLATE", "IRON_LEGGINGS", "IRON_BOOTS")
        arena, _ = camp(0, synced(1, 25))
        sword = Item("DIAMOND_SWORD", level=25, enchantments={"SHARPNESS": sharpness})
        gear = (Item(it, level=25, enchantments={"POWER": power}) for it in others)
        ana = arena.join("ana", level=25, equipment=Equipment(sword, *gear))
        begin(arena, [ana])
        (lich,) = bosses(arena, "lich")
        arena.game.bodies.teleport(lich, START.shifted(x=2))
        ana.attack(lich)
        return arena.damage_to(lich)[0].amount

    assert dealt(5, 3) / dealt(0, 0) == pytest.approx(1 + (5 + 5 * 3) / 40, abs=0.005)


def test_a_setting_makes_it_a_real_cap_that_still_rewrites_no_item(camp):
    dealt, taken, level = blows(camp, synced(5, 25, "levelSyncCapsGear: true"))
    free_dealt, free_taken, _ = blows(camp, synced(5, 25))
    assert (dealt < free_dealt, taken > free_taken, level) == (True, True, 25)


def test_a_bosses_health_doubles_every_five_levels(camp):
    arena, party = camp(1, lich={"level": 30})
    begin(arena, party)
    assert [bosses(arena, it)[0].max_health for it in ("rat", "lich")] == [70, 140]
