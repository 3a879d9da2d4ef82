"""What some foods do beside healing, by Minecraft's own figures."""

import pytest

from mobwright import Ate


def lasting(arena, fighter):
    """Each status's level, and the ticks that it has left."""
    statuses = fighter.player.statuses.items()
    return {name: (it.status.level, it.last_tick - arena.tick) for name, it in statuses}


@pytest.mark.parametrize(
    ("food", "effects"),
    [
        ("BREAD", {}),
        ("GOLDEN_APPLE", {"REGENERATION": (2, 100), "ABSORPTION": (1, 2400)}),
        (
            "ENCHANTED_GOLDEN_APPLE",
            {
                "REGENERATION": (2, 400),
                "ABSORPTION": (4, 2400),
                "RESISTANCE": (1, 6000),
                "FIRE_RESISTANCE": (1, 6000),
            },
        ),
        ("SPIDER_EYE", {"POISON": (1, 100)}),
        ("PUFFERFISH", {"POISON": (2, 1200), "HUNGER": (3, 300), "NAUSEA": (1, 300)}),
    ],
)
def test_a_food_gives_its_effects(arena, food, effects):
    ana = arena.join("ana")
    arena.send(Ate(ana.id, food))
    assert lasting(arena, ana) == effects


@pytest.mark.parametrize(
    ("food", "effect", "times"),
    [
        ("CHICKEN", "HUNGER", 300),
        ("ROTTEN_FLESH", "HUNGER", 800),
        ("POISONOUS_POTATO", "POISON", 600),
    ],
)
def test_bad_food_sickens_so_many_times_in_a_thousand(arena, food, effect, times):
    ana, sick = arena.join("ana"), 0
    for _ in range(1000):
        arena.send(Ate(ana.id, food))
        sick += effect in ana.player.statuses
        arena.game.statuses.clear(ana.player, effect)
    assert sick == pytest.approx(times, abs=50)


def test_honey_cures_poison(arena):
    ana = arena.join("ana")
    arena.send(Ate(ana.id, "PUFFERFISH"), Ate(ana.id, "HONEY_BOTTLE"))
    assert set(ana.player.statuses) == {"HUNGER", "NAUSEA"}
