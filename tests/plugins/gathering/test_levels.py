import json

import pytest

from mobwright import Item, ItemGranted, MemoryStorage, MobReeled, Wounded, XpGained, hookimpl
from tests.plugins.gathering.trials import join, still, told, xp

TEN = "EXCAVATION FISHING HERBALISM MINING WOODCUTTING ARCHERY SWORDS TAMING ACROBATICS REPAIR"
MASTER = dict.fromkeys(TEN.split(), 1000)


@pytest.mark.parametrize(
    ("total", "line"),
    [
        (1019.9, "Mining: 0 XP(1,019/1,020)"),
        (1020, "Mining: 1 XP(0/1,040)"),
        (31_507, "Mining: 25 XP(7/1,520)"),
        (201_000, "Mining: 100 XP(0/3,020)"),
        (877_499, "Mining: 249 XP(5,999/6,000)"),
        (3_005_000, "Mining: 500 XP(0/11,020)"),
        (11_010_000, "Mining: 1000 XP(0/21,020)"),
        (42_020_000, "Mining: 2000 XP(0/41,020)"),
    ],
)
def test_the_excess_carries_over_through_any_number_of_levels(work, total, line):
    arena, ana = work()
    arena.game.gathering.train(ana.player, "MINING", total)
    assert ana.command("/mining")[0] == line


def test_a_level_up_is_announced_once(work):
    arena, ana = work()
    arena.game.gathering.train(ana.player, "MINING", 2059)
    ana.mine()
    assert told(ana) == ["Mining has risen to 1.", "Mining has risen to 2."]


def test_fractions_are_kept_and_another_plugins_boost_does_not_multiply_them_again(work):
    class Boost:
        @hookimpl
        def before_xp_gain(self, gain):
            gain.scale("boost", 1.1)

    arena, ana = work(plugins=[Boost])
    for _ in range(50):
        arena.game.gathering.train(ana.player, "MINING", 0.2)
    assert (xp(arena, "MINING"), ana.command("/mining")[0]) == (11, "Mining: 0 XP(11/1,020)")


def test_progress_survives_a_crash(work):
    arena, ana = work()
    ana.fish()
    ana = join(arena.restart(crash=True), "ana")
    assert ana.command("/fishing")[0] == "Fishing: 0 XP(40/1,020)"


def test_nothing_is_earned_before_the_profile_has_loaded(make_arena):
    arena = make_arena(storage=MemoryStorage(slow=True))
    arena.game.gathering.train(join(arena, "ana").player, "MINING", 5)
    assert arena.effects(XpGained) == []


def do_everything(arena, ana):
    """Returns all that the skills gave, with the damage that was taken and dealt."""
    cow = still(arena, "COW")
    ana.mine(), ana.dig(), ana.chop(), ana.harvest(), ana.fall(8), ana.attack(cow)
    arena.send(MobReeled(ana.id, cow.id), Wounded(cow.id, ana.id, 7))
    ana.repair(Item("IRON_SHOVEL", wear=9))
    wear = ana.player.equipment.main_hand.wear
    ana.call_pet(Item("BONE", 10))
    fish = [ana.fish() for _ in range(20)]
    arena.advance(45)
    return {
        "gains": len(arena.effects(XpGained)),
        "extras": len(arena.effects(ItemGranted)) - fish.count([Item("COD")]),
        "messages": len(told(ana)),
        "wolves": len(arena.entities("WOLF")),
        "mended": 9 - wear,
        "fall softened": 5 - arena.damage_to(ana)[0].amount,
        "further wounds": len(arena.damage_to(cow)) - 1,
    }


def test_a_master_gains_from_everything(work):
    assert all(do_everything(*work(options={"disable": []}, **MASTER)).values())


@pytest.mark.parametrize(
    ("file", "keys", "disable"),
    [
        ("gathering.yml", {"skillSystemEnabled": False}, []),
        ("gathering.yml", {"skillWorldExclusions": [" WORLD "]}, []),
        ("skills.yml", {"skillSystemEnabled": False}, []),
        ("skills.yml", {"skillWorldExclusions": ["world"]}, []),
        ("gathering.yml", {}, ["gathering"]),
    ],
)
def test_switched_off_it_gives_nothing_and_keeps_the_progress(work, file, keys, disable):
    arena, _ = work()
    arena.command("/mmoedit ana all 1000")
    arena = arena.restart(content={file: json.dumps(keys)}, disable=disable)
    assert not any(do_everything(arena, join(arena, "ana")).values())
    ana = join(arena.restart(content={}, disable=[]), "ana")
    assert sum(line.endswith(": 1000 XP(0/21,020)") for line in ana.command("/stats")) == 10


def test_the_elite_skills_can_be_off_alone(work):
    files = {"skills.yml": "skillSystemEnabled: false"}
    arena, ana = work({"followSkillsFile": False, "skillWorldExclusions": ["nether"]}, files=files)
    ana.mine()
    assert xp(arena, "MINING") == 1
