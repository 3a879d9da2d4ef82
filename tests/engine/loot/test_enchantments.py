"""Lightning, Hunter, Soulbind and the `enchantments/` folder."""

import json

import pytest

from mobwright import Equipment, Item, Spawned, Unsupported
from tests.packs import pack


def stormy(level):
    return Equipment(Item("IRON_SWORD", level=4, enchantments={"elitemobs:lightning": level}))


def bolts(arena):
    return sum(it.entity_type == "LIGHTNING_BOLT" for it in arena.effects(Spawned))


def test_lightning_hits_each_elite_near_the_victim_and_then_waits(scene):
    files = {"enchantments/lightning.yml": "minimumCooldownSeconds: 2"}
    arena, boss, ana = scene(files, equipment=stormy(32), healthMultiplier=9)
    near, far = arena.spawn("boss", at=(-2, 0, 2)), arena.spawn("boss", at=(-3, 0, 0))
    ana.attack(boss)
    assert [it.amount for it in arena.damage_to(near)] == [arena.damage_to(boss)[1].amount] == [10]
    assert arena.damage_to(far) == arena.damage_to(ana) == []
    seen = []
    for _ in range(2):
        arena.advance(25)
        ana.move_to(boss.location.shifted(1))
        ana.attack(boss)
        seen.append(bolts(arena))
    assert seen == [1, 2]


def test_lightning_strikes_by_the_square_of_its_level(scene):
    files = {"enchantments/lightning.yml": "minimumCooldownSeconds: 0"}
    arena, boss, ana = scene(files, equipment=stormy(15), healthMultiplier=999, frozen=True)
    for _ in range(200):
        ana.move_to(boss.location.shifted(1))
        ana.attack(boss)
        arena.advance(9)
    # The standard deviation is 6.
    assert bolts(arena) == pytest.approx(200 * 0.225, abs=18)


@pytest.mark.parametrize(
    ("text", "bonus"), [("", 0.25), ("hunterSpawnBonus: 0.1", 0.5), ("isEnabled: false", 0)]
)
def test_hunter_counts_on_armour_alone(scene, text, bonus):
    sword, helmet, boots = (
        Item(material, enchantments={"elitemobs:hunter": level})
        for material, level in (("IRON_SWORD", 9), ("IRON_HELMET", 1), ("IRON_BOOTS", 4))
    )
    equipment = Equipment(sword, helmet=helmet, boots=boots)
    arena, _, ana = scene({"enchantments/hunter.yml": text}, equipment=equipment)
    assert arena.game.items.hunter_bonus(ana.player) == pytest.approx(bonus)


def test_with_soulbind_off_nothing_is_bound(scene):
    files = {"customitems/fang.yml": "name: Fang", "enchantments/soulbind.yml": "isEnabled: false"}
    _, boss, ana = scene(files, uniqueLootList=["fang"])
    ana.hit(boss, share=1)
    assert [item.owner for item in ana.loot] == [None]


def test_the_folder_sets_what_generated_items_can_have(make_arena):
    files = {
        "customitems/axe.yml": "material: IRON_AXE\nproceduralEnchantments: true",
        "enchantments/damage_all.yml": "maxLevelV2: 1",
        "enchantments/smite.yml": "isEnabled: false",
        "enchantments/damage_undead.yml": "isEnabled: true",
        "enchantments/unbreaking.yml": "isEnabledForProcedurallyGeneratedItems: false",
        "enchantments/bane_of_arthropods.yml": "maxLevelV2: 0",
        "enchantments/critical_strikes.yml": "maxLevelV2: 3",
    }
    game = make_arena(files).game
    axes = [game.items.create(game.content.items["axe.yml"], 30) for _ in range(200)]
    assert {pair for axe in axes for pair in axe.enchantments.items()} == {
        ("SHARPNESS", 1),
        *(("elitemobs:critical_strikes", level) for level in (1, 2, 3)),
    }


def test_an_enchantment_that_is_not_played_is_counted_when_it_is_worn(scene):
    drill = Item("IRON_PICKAXE", enchantments={"elitemobs:drilling": 1})
    arena, _, ana = scene(equipment=Equipment(drill))
    ana.equip(drill)
    assert arena.effects(Unsupported) == [Unsupported("enchantment.drilling")]


def test_check_lists_it_and_a_misspelt_file(mobwright, folder):
    files = {
        "customitems/drill.yml": "enchantments: ['elitemobs:drilling,1']",
        "enchantments/sharpnes.yml": "isEnabled: false",
    }
    data = folder(pack(files, uniqueLootList=["drill"]))
    found = json.loads(mobwright("check", "--data", data, "--format", "json").stdout)
    assert ["did you mean 'SHARPNESS'?" in it["message"] for it in found["diagnostics"]] == [True]
    assert "enchantment.drilling" in found["unsupported"]
