"""Any subset of the bundled plugins works, in any order."""

import itertools

import pytest

from mobwright import (
    AbilityCast,
    Content,
    Effect,
    Profile,
    Record,
    XpGained,
    total_xp_for_level,
)
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter, Plan
from mobwright.hosting.discovery import bundled_names, installed_plugins
from tests.plugins.advanced_combat.players import cast
from tests.plugins.class_loot.armoury import armoury

IN_DUNGEONS = [name for name in bundled_names() if name != "wilds"]
SUBSETS = [names for size in range(6) for names in itertools.combinations(IN_DUNGEONS, size)]
PLAIN_HEALTH = 70
ADVENTURER = {
    "selected": "adventurer",
    "xp": {"adventurer": total_xp_for_level(5)},
    "trials_won": ["adventurer"],
}


@pytest.fixture(scope="module")
def content():
    return Content.from_texts(armoury(["SWORDS"], ai=True, instanced=True))


def fight(arena):
    """An adventurer casts, and kills the boss with a sword while another looks on.

    Returns, for each plugin, whether each of its marks was seen.
    """
    profile = Profile({"classes": Record(1, ADVENTURER)})
    ana = arena.join("ana", level=25, profile=profile)
    arena.join("ben", level=25, at=(20, 0, 0))
    boss = arena.spawn("boss")
    cast(arena, ana, "signature")
    while not boss.dead:
        assert arena.tick < 200
        ana.move_to(boss.location.shifted(1.5))
        ana.attack(boss)
        arena.advance(12)
    tracks = {gain.track for gain in arena.effects(XpGained)}
    marks = {
        "advanced_combat": ("classes" in tracks, bool(arena.effects(AbilityCast))),
        "class_loot": (any(item.material == "DIAMOND_SWORD" for item in ana.loot),),
        "dungeons": (boss.max_health == PLAIN_HEALTH * 2 * 0.75,),
        "gathering": ("gathering" in tracks,),
        "skills": ("skills" in tracks,),
    }
    return {name: set(seen) for name, seen in marks.items()}


def classes(names):
    return [it.entry_point.load() for it in installed_plugins() if it.name in names]


@pytest.mark.parametrize("names", SUBSETS, ids=lambda names: "+".join(names) or "none")
def test_just_the_enabled_plugins_show_in_a_fight_whatever_their_order(make_arena, content, names):
    off = [name for name in bundled_names() if name not in names]
    usual = make_arena(content, difficulty="normal", disable=off)
    backward = make_arena(
        content, difficulty="normal", disable=bundled_names(), plugins=classes(names)[::-1]
    )
    assert tuple(plugin.name for plugin in usual.host.plugins) == names
    assert tuple(plugin.name for plugin in backward.host.plugins) == names[::-1]
    assert fight(usual) == fight(backward) == {name: {name in names} for name in IN_DUNGEONS}
    assert usual.timeline(Effect) == backward.timeline(Effect)


@pytest.mark.long
def test_a_whole_dungeon_is_the_same_with_the_plugins_registered_in_reverse():
    content = Content.bundled()
    party = parse_party("paladin:30,cleric:30,ranger:30")
    plan = Plan(package=content.packages["old_kiln.yml"], party=party)
    reverse = {"disable": bundled_names(), "plugins": classes(bundled_names())[::-1]}
    usual, backward = (
        Encounter.hosted(content, plan, 0, explain=True, cosmetics=True, **options)
        for options in ({}, reverse)
    )
    assert list(usual.play()) == list(backward.play())
    assert usual.result.outcome == "victory"
