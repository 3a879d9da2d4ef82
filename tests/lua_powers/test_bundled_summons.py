"""The bosses that built-in powers summon come with them."""

import re
from importlib import resources

import pytest

from mobwright import CoinsGained, Content, Died, LuaPower, XpGained
from tests.lua_powers.casting import hits_until, summoned

SUMMONERS = (
    "summon_embers",
    "summon_the_returned",
    "zombie_friends",
    "zombie_parents",
    "zombie_necronomicon",
)


def named_files():
    powers = [it.source for it in Content.bundled().powers.values() if isinstance(it, LuaPower)]
    members = (resources.files("mobwright") / "scripting/lua/api").rglob("*.py")
    texts = [*powers, *(it.read_text() for it in members)]
    # Names of settings files are written as arguments.
    return {
        file for text in texts for file in re.findall(r'(?<!settings_file\()"(\w+\.yml)"', text)
    }


def test_every_file_that_a_built_in_power_names_is_in_any_folder_and_is_not_counted():
    content = Content.from_texts({"custombosses/mine.yml": "level: 3"})
    assert {"ember.yml", "necronomicon_skeleton.yml"} < named_files() <= content.bosses.keys()
    assert (content.counts["bosses"], content.diagnostics) == (1, ())


def test_none_of_them_pays_anything(make_arena):
    arena = make_arena()
    ana = arena.join("ana", level=25)
    guild = {it.id for it in arena.content.bosses.values() if "/summons/" not in it.file}
    for file in sorted(named_files() - guild):
        ana.hit(arena.spawn(file))
    assert [death.vanilla_loot for death in arena.effects(Died)] == [False] * 8
    assert (arena.effects(XpGained), arena.effects(CoinsGained), ana.loot) == ([], [], [])


def set_off(arena, boss, ana, power):
    hits_until(ana, boss, lambda: not boss.ai or summoned(arena, boss) or arena.log)
    arena.advance(125 if power == "zombie_necronomicon" else 61)


@pytest.mark.parametrize("power", SUMMONERS)
def test_they_come_at_their_summoners_level(duel, power):
    arena, boss, ana = duel(power, level=12, practice=True)
    set_off(arena, boss, ana, power)
    assert ({spawn.level for _, spawn in summoned(arena, boss)}, arena.log) == ({12}, [])


@pytest.mark.parametrize("power", SUMMONERS)
def test_a_summon_that_the_operator_has_disabled_is_named_in_the_log(duel, power):
    files = {f"custombosses/{file}": "isEnabled: false" for file in named_files()}
    arena, boss, ana = duel(power, files=files)
    set_off(arena, boss, ana, power)
    assert (summoned(arena, boss), ".yml' is no boss file" in arena.log[0]) == ([], True)


def test_an_operators_file_takes_the_place_of_the_bundled_one(duel):
    arena, boss, ana = duel("summon_embers", files={"custombosses/ember.yml": "entityType: COW"})
    set_off(arena, boss, ana, "summon_embers")
    assert [spawn.entity_type for _, spawn in summoned(arena, boss)] == ["COW"] * 10
