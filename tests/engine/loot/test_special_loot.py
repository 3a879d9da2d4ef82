"""SpecialItemSystems.yml's drops, and the settings for what else a death leaves."""

import json
from collections import Counter

import pytest

from mobwright import CommandIssued, Died, ItemGranted
from tests.packs import pack

ITEMS = {
    "customitems/enchanted_book_damage_all.yml": "{material: BOOK, itemType: UNIQUE}",
    "customitems/elite_lucky_ticket.yml": "{material: PAPER, itemType: UNIQUE}",
    "customitems/token.yml": "{material: STICK, itemType: UNIQUE}",
    "ItemSettings.yml": "flatDropRateV3: 0",
}
CERTAIN = {"normalChanceToDrop": 1}


def folder_with(settings, **keys):
    files = ITEMS | {"SpecialItemSystems.yml": json.dumps(settings)}
    return pack(files, **{"ai": False, "dropsEliteMobsLoot": True, **keys})


def loot_of(make_arena, kills, settings, *, natural=False, **keys):
    arena = make_arena(folder_with(settings, **keys), disable=["skills", "gathering"])
    ana = arena.join("ana", level=25)
    for _ in range(kills):
        boss = arena.game.spawns.boss(
            arena.content.boss("boss"), arena.at((0, 0, 0)), natural=natural
        )
        ana.hit(boss)
        arena.advance()
    return Counter(item.material for item in ana.loot)


@pytest.mark.parametrize(("multiplier", "chance"), [(1, 0.2), (2, 0.5 + 0.5 * 0.2)])
def test_a_tougher_boss_rolls_its_own_chance_first(make_arena, multiplier, chance):
    settings = {"bossChanceToDrop": 0.5, "normalChanceToDrop": 0.2}
    loot = loot_of(make_arena, 600, settings, healthMultiplier=multiplier)
    assert loot.total() == pytest.approx(600 * chance, abs=36)


def test_the_item_goes_by_weight_among_the_files_that_exist(make_arena):
    loot = loot_of(make_arena, 600, CERTAIN | {"enchantedBookWeightedDropChance": {"token": 300}})
    assert loot == pytest.approx({"BOOK": 200, "PAPER": 100, "STICK": 300}, abs=36)


@pytest.mark.parametrize(
    ("settings", "keys"),
    [
        ({"dropSpecialLoot": False}, {}),
        ({}, {"natural": True}),
        ({}, {"dropsRandomLoot": False}),
        ({}, {"dropsEliteMobsLoot": False}),
    ],
)
def test_only_a_custom_boss_with_random_loot_leaves_one(make_arena, settings, keys):
    assert loot_of(make_arena, 3, CERTAIN | settings, **keys) == {}


def test_each_contributor_gets_one_at_their_feet(make_arena):
    arena = make_arena(folder_with(CERTAIN))
    boss = arena.spawn("boss")
    fighters = [arena.join(f"p{x}", level=25, at=(x, 0, 0)) for x in (3, 5, 7)]
    for fighter, share in zip(fighters, (0.05, 0.45, 0.5), strict=True):
        fighter.hit(boss, share=share)
    granted = [(it.player, it.location) for it in arena.effects(ItemGranted)]
    assert granted == [(it.id, it.player.location) for it in fighters[1:]]


def test_loot_tells_the_chance(mobwright, folder):
    data = folder(folder_with({}, healthMultiplier=2))
    assert (
        "10.90% of kills also leave a special item"
        in mobwright("loot", "boss", "--data", data).stdout
    )


@pytest.mark.parametrize(
    ("keys", "setting", "drops"),
    [
        ({}, False, True),
        ({"isRegionalBoss": True}, False, False),
        ({"instanced": True}, False, False),
        ({"isRegionalBoss": True}, True, True),
        ({"isRegionalBoss": True, "dropsVanillaLoot": False}, True, False),
    ],
)
def test_regional_bosses_leave_minecrafts_drops_only_if_the_settings_say(
    scene, keys, setting, drops
):
    files = {"ItemSettings.yml": f"regionalBossesDropVanillaLoot: {setting}"}
    arena, boss, ana = scene(files, **keys)
    ana.hit(boss)
    assert [it.vanilla_loot for it in arena.effects(Died)] == [drops]


def test_a_summon_leaves_none_of_minecrafts_drops(scene):
    arena, boss, _ = scene()
    spawns = arena.game.spawns
    for summon in (
        spawns.entity("ZOMBIE", boss.location, owner=boss),
        spawns.boss(boss.boss, boss.location, owner=boss),
    ):
        arena.game.combat.hurt(summon, 1000)
    assert [it.vanilla_loot for it in arena.effects(Died)] == [False, False]


def test_the_servers_death_commands_run_after_the_bosss_own(scene):
    files = {"MobCombatSettings.yml": "commandsOnEliteMobDeath: ['thank $players for $level']"}
    arena, boss, ana = scene(files, onDeathCommands=["say first"])
    ana.hit(boss)
    assert [it.command for it in arena.effects(CommandIssued)] == ["say first", "thank ana for 25"]
