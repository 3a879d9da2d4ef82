import pytest

from mobwright import Item, Slot

SHARP = {"SHARPNESS": 8}


@pytest.mark.parametrize(
    ("item", "usable"),
    [
        (Item("DIAMOND_SWORD", level=30, enchantments=SHARP), True),
        (Item("DIAMOND_SWORD", level=31, enchantments=SHARP), False),
        (Item("DIAMOND_AXE", level=20, enchantments=SHARP), True),
        (Item("DIAMOND_AXE", level=21, enchantments=SHARP), False),
        (Item("IRON_HELMET", level=21), False),
        (Item("SHIELD", level=90, enchantments=SHARP), True),
    ],
)
def test_an_item_above_twenty_needs_its_own_skill_at_its_level(hunt, item, usable):
    _, ana = hunt({"SWORDS": 30})
    ana.equip(item)
    assert ana.player.equipment.main_hand == item
    assert ana.player.gear.main_hand == (item if usable else Item(item.material))


def test_a_barred_sword_hits_as_a_plain_one_and_the_player_is_warned_once_in_two_seconds(hunt):
    arena, ana = hunt({"SWORDS": 25})
    ana.equip(Item("DIAMOND_SWORD", level=40, enchantments=SHARP))
    ana.equip(Item("BOW", level=50), Slot.OFF_HAND)
    ana.attack(boss := arena.spawn("boss"))
    # 70 / 3 * (0.5 + 0.5 * 7 / 25)
    assert arena.damage_to(boss)[0].amount == 14.93
    assert ["Swords 40, and yours is 25" in message for message in ana.messages] == [True]


def test_a_level_up_opens_the_gate(hunt):
    arena, ana = hunt({"SWORDS": 26}, short_by=1)
    ana.equip(sword := Item("DIAMOND_SWORD", level=26))
    assert ana.player.gear.main_hand != sword
    ana.hit(arena.spawn("boss"), share=1)
    assert ana.player.gear.main_hand == sword


@pytest.mark.parametrize(
    "files",
    [
        {"AdventurersGuild.yml": "skillBasedGearRestriction: false"},
        {"skills.yml": "skillSystemEnabled: false"},
    ],
)
def test_the_gate_can_be_turned_off(hunt, files):
    _, ana = hunt(files=files)
    ana.equip(sword := Item("DIAMOND_SWORD", level=90))
    assert (ana.player.gear.main_hand, ana.messages) == (sword, [])


def test_the_working_shows_what_barred_gear_would_have_done_and_then_the_requirement(hunt):
    arena, ana = hunt({"SWORDS": 25, "ARMOR": 25})
    ana.equip(Item("DIAMOND_SWORD", level=40))
    ana.attack(boss := arena.spawn("boss"))
    *_, unbarred, gate = arena.damage_to(boss)[0].working
    # 70 / 3, times 1.25 for a level 40 sword and 0.64 for a plain one
    assert (unbarred.amount, gate.name, gate.amount) == (29.17, "gear requirement", 14.93)
    ana.equip(None)
    arena.game.combat.strike(boss, ana.player)
    arena.advance(10)
    ana.equip(Item("DIAMOND_HELMET", level=90), Slot.HELMET)
    arena.game.combat.strike(boss, ana.player)
    before, after = ([line.name for line in it.working] for it in arena.damage_to(ana))
    assert after == [*before, "gear requirement"]
