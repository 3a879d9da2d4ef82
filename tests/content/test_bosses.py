import pytest

from mobwright.content import Content
from mobwright.model.definitions.bosses import BOSS_WORLD, BlockState, Phase
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.definitions.powers import PowerEntry, Summon, SummonTrigger
from mobwright.model.items.items import Slot
from mobwright.model.world.geometry import Location, Vec
from tests.content.loading import assert_reported, load_boss


@pytest.mark.parametrize(
    ("untidy", "clean"),
    [
        ("healthMultiplier: '2.5'", "healthMultiplier: 2.5"),
        ("healthMultiplier: 2,5", "healthMultiplier: 2.5"),
        ("healthMultiplier: 0,125", "healthMultiplier: 0.125"),
        ("isBaby: 'true'", "isBaby: true"),
        ("'Is Baby ': true", "isBaby: true"),
        ("level: 50.0", "level: 50"),
        ("name: No", "name: 'No'"),
        ("powers: taze.yml", "powers: [taze.yml]"),
        ("phases: [IMP:0.5]", "phases: [imp.yml:0.5]"),
        ("mountedEntity: horse", "mountedEntity: HORSE"),
        ("uniqueLootList: ['fang.yml:0,5']", "uniqueLootList: ['fang:0.5']"),
        ("powers: [{Filename: taze.yml}]", "powers: [taze.lua]"),
    ],
)
def test_one_clear_meaning_is_read_with_a_warning_that_elitemobs_differs(untidy, clean):
    boss, diagnostics = load_boss(untidy)
    assert load_boss(clean) == (boss, ())
    assert boss != load_boss("")[0]
    assert_reported(diagnostics, ("warning", 1, "EliteMobs"))


@pytest.mark.parametrize(
    ("text", "severity", "words"),
    [
        ("healthMultiplier: 1,500", "error", "1500 or 1.500"),
        ("healthMultiplier: 0", "warning", "above 0"),
        ("healthMultiplier: true", "error", "not a number"),
        ("isBaby: maybe", "error", "true or false"),
        ("name: [a]", "error", "quotes"),
        ("bossType: MINBOSS", "warning", "'MINIBOSS'?"),
        ("entityType: SKELTON", "error", "'SKELETON'?"),
        ("entityType: ARROW", "error", "mob"),
        ("isFrozen: true", "warning", "'frozen'?"),
        ("helmet: IRON_HELMT", "warning", "'IRON_HELMET'?"),
        ("trails: [FLAEM]", "warning", "'FLAME'?"),
        ("mountedEntity: HORSSE", "warning", "'HORSE'?"),
        ("mountedEntity: orge.yml", "warning", "'ogre.yml'?"),
        ("phases: ['imp.yml:0.5', ogre.yml]", "warning", "no phases"),
        ("phases: ['imp.yml:50']", "warning", "0 to 1"),
        ("spawnLocations: ['w,1,2']", "warning", "skipped"),
        ("spawnLocations: ['w,1e9,2,3']", "error", "30,000,000"),
        ("spawnLocations: ['w,29999999,2,3']", "error", "edge"),
        ("uniqueLootList: [material=AIR]", "warning", "carry"),
        ("uniqueLootList: [material=WATER]", "warning", "carry"),
        ("patrol: {nodes: ['1,2,3']}", "warning", "no patrol"),
        ("uniqueLootList: ['fang.yml:1:a:b']", "warning", "more parts"),
        ("uniqueLootList: ['filename=fang.yml:amount=1.5']", "warning", "whole"),
        ("uniqueLootList: ['filename=fang.yml:chance=1:CHANCE=1']", "warning", "twice"),
        ("uniqueLootList: ['filename=fang.yml:chance=']", "warning", "empty"),
        ("uniqueLootList: ['material=ARROW:type=ARROW']", "warning", "both"),
        ("uniqueLootList: ['material=ARROW:amount=1e9']", "error", "limit"),
        ("uniqueLootList: [{filename: fang.yml, difficultyID: []}]", "warning", "difficultyID"),
        ("uniqueLootList: [{filename: fang.yml, difficultyID: [1, true]}]", "warning", "ID"),
    ],
)
def test_no_clear_meaning_is_reported_and_the_default_applies(text, severity, words):
    boss, diagnostics = load_boss(text)
    assert boss == load_boss("")[0]
    assert_reported(diagnostics, (severity, 1, words))


@pytest.mark.parametrize(
    ("written", "level", "severities"),
    [("DYNAMIC", None, []), ("'7'", 7, []), ("high", 1, ["warning"]), ("10001", 1, ["error"])],
)
def test_a_level_is_dynamic_or_a_number_or_else_one(written, level, severities):
    boss, diagnostics = load_boss(f"level: {written}")
    assert (boss.level, [it.severity for it in diagnostics]) == (level, severities)


def test_sizes_stop_where_the_game_stops_them():
    boss, diagnostics = load_boss("scale: 1000\nslimeSize: 1000")
    assert (boss.scale, boss.slime_size) == (16, 127)
    assert_reported(diagnostics, ("warning", 1), ("warning", 2))


def test_the_exact_spelling_of_a_key_beats_another_case():
    assert load_boss("leashRadius: 5\nleashradius: 9")[0].leash_radius == 5


def test_a_reinforcement_has_no_class_loot_unless_it_says_so():
    assert not load_boss("bossType: reinforcement")[0].class_loot
    assert load_boss("bossType: REINFORCEMENT\nclassLoot: true")[0].class_loot


def test_compound_values_are_read_in_every_spelling():
    boss, diagnostics = load_boss("""
damageModifiers: ['material=BOW:multiplier=0.5', 'material:IRON_AXE,multiplier:2']
spawnLocations: ['w,1,2,3', '1,2,3,90,10']
onSpawnBlockStates: ['1,0,-2/minecraft:oak_door[half=lower,open=true]']
chestplate: LEATHER_CHESTPLATE:FF8800
boots: GOLD_BOOTS
helmet: 123e4567-e89b-12d3-a456-426614174000
patrol.speed: 2
patrol:
  nodes: ['0,0,0', {x: 1, y: 2, z: 3}]
dropsSkillXP: false
""")
    assert diagnostics == ()
    assert boss.damage_modifiers == {"BOW": 0.5, "IRON_AXE": 2}
    assert boss.spawn_locations == (Location("w", 1, 2, 3), Location(BOSS_WORLD, 1, 2, 3, 90, 10))
    assert boss.on_spawn_block_states == (
        BlockState(Vec(1, 0, -2), "OAK_DOOR", "minecraft:oak_door[half=lower,open=true]"),
    )
    worn = [item.material for item in boss.equipment]
    assert worn == ["PLAYER_HEAD", "LEATHER_CHESTPLATE", "GOLDEN_BOOTS"]
    assert boss.equipment_looks[Slot.CHESTPLATE] == "FF8800"
    assert (boss.patrol.speed, boss.patrol.nodes) == (2, (Vec(0, 0, 0), Vec(1, 2, 3)))
    assert (boss.key_lines["has_patrol"], boss.key_lines["drops_skill_xp"]) == (8, 11)


@pytest.mark.parametrize(
    ("written", "entry"),
    [
        ("fang.yml:0.25:a.b", LootEntry(item="fang.yml", chance=0.25, permission="a.b")),
        ("FILENAME=fang:chance=7:difficultyID=1", LootEntry("fang.yml", difficulty_ids=("1",))),
        ("minecraft:type=diamond:amount=3", LootEntry(material="DIAMOND", amount=3)),
        ("currencyAmount=40:material=ARROW", LootEntry(coins=40)),
        (
            "{command: 'give %player% a:b', amount: '2'}",
            LootEntry(None, None, None, "give %player% a:b", amount=2),
        ),
    ],
)
def test_loot_is_read_in_every_form(written, entry):
    boss, diagnostics = load_boss(f"uniqueLootList:\n- {written}")
    assert (boss.unique_loot_list, diagnostics) == ((entry,), ())


@pytest.mark.parametrize("field", ["permission=x", "wave=2", "itemLevel=30"])
def test_a_loot_field_that_elitemobs_ignores_there_is_warned_of(field):
    boss, diagnostics = load_boss(f"uniqueLootList:\n- minecraft:type=diamond:amount=3:{field}")
    assert boss.unique_loot_list == (LootEntry(material="DIAMOND", amount=3),)
    assert_reported(diagnostics, ("warning", 2, field.partition("=")[0], "has no effect"))


@pytest.mark.parametrize("extra", ["amount: 1~3", "colour: red"])
def test_loot_that_only_old_versions_accept_is_kept_with_a_warning(extra):
    boss, diagnostics = load_boss(f"uniqueLootList:\n- filename: fang.yml\n  {extra}")
    assert len(boss.unique_loot_list) == 1
    assert_reported(diagnostics, ("warning", 3))


def test_the_oldest_summon_forms_take_a_place():
    boss, _ = load_boss(
        "powers:\n- summon:onCombatEnter:1,2,3:imp.yml\n"
        "- summon:onCombatEnterPlaceCrystal:4,5,6:true"
    )
    assert boss.summons == (
        Summon(SummonTrigger.ON_COMBAT_ENTER, "imp.yml", offset=Vec(1, 2, 3)),
        Summon(
            SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL, offset=Vec(4, 5, 6), lightning_rod=True
        ),
    )


@pytest.mark.parametrize(
    ("written", "severity", "words"),
    [
        ("summon:once:nobody.yml", "warning", "no boss"),
        ("summon:once:asleep.yml", "warning", "disabled"),
        ("summon:onHit:imp.yml", "warning", "<chance>"),
        ("{summonType: ON_HITT, filename: imp.yml}", "warning", "'ON_HIT'?"),
        ("{summonType: ONCE}", "warning", "filename"),
        ("{summonType: GLOBAL, filename: imp.yml}", "warning", "customSpawn"),
        ("{summonType: ONCE, filename: imp.yml, amount: 257}", "error", "256"),
    ],
)
def test_a_faulty_summon_is_dropped_alone(written, severity, words):
    text = f"powers:\n- {written}\n- summon:once:imp.yml"
    boss, diagnostics = load_boss(text, asleep="isEnabled: false")
    assert boss.summons == (Summon(SummonTrigger.ONCE, "imp.yml"),)
    assert_reported(diagnostics, (severity, 2, words))


def test_an_empty_power_filter_matches_no_difficulty():
    boss, diagnostics = load_boss("powers:\n- {filename: taze.yml, difficultyID: }")
    assert boss.powers == (PowerEntry("taze.lua", difficulty_ids=()),)
    assert_reported(diagnostics, ("warning", 2))


def test_a_power_listed_for_two_difficulties_is_one_power_on_both():
    entries = "[{filename: taze.yml, difficultyID: 1}, {filename: taze.yml, difficultyID: 2}]"
    boss, diagnostics = load_boss(f"powers: {entries}")
    assert (boss.powers, diagnostics) == ((PowerEntry("taze.lua", None, ("1", "2")),), ())


def test_phases_are_sorted_by_falling_fraction():
    boss, _ = load_boss("phases:\n- imp.yml:.25\n- ogre.yml:0.75")
    assert boss.phases == (Phase("ogre.yml", 0.75), Phase("imp.yml", 0.25))


@pytest.mark.parametrize("others", [{"imp": "mountedEntity: golem.yml"}, {"imp": "extends: golem"}])
def test_no_boss_rides_itself_however_long_the_way(others):
    texts = {"golem": "mountedEntity: imp.yml", "ogre": "mountedEntity: imp.yml", **others}
    content = Content.from_texts({f"custombosses/{name}.yml": it for name, it in texts.items()})
    assert content.bosses["imp.yml"].mounted_entity is None
    assert content.bosses["ogre.yml"].mounted_entity == "imp.yml"
    assert {it.code for it in content.diagnostics} == {"mount-cycle"}


def test_a_child_takes_its_ancestors_values_leaf_by_leaf_and_lists_whole():
    boss, diagnostics = load_boss(
        "extends: ' OGRE '\nlevel:\ntrails: [FLAME]\npatrol: {speed: 2}\ndeathMessages: []",
        ogre="extends: imp.yml\nlevel: 9\ntrails: [CLOUD, CRIT]\ndeathMessages: [bye]",
        imp="entityType: VEX\nlevel: 3\npatrol: {nodes: ['0,0,0', '1,0,0'], speed: 3}",
    )
    assert (boss.entity_type, boss.level, boss.trails) == ("VEX", 9, ("FLAME",))
    assert (boss.patrol.speed, len(boss.patrol.nodes), boss.death_messages) == (2, 2, ())
    assert diagnostics == ()


def test_some_keys_are_never_inherited_so_a_disabled_file_is_a_template():
    template = """isEnabled: false
powers: [taze.yml, 'summon:once:imp.yml']
eliteScript: {a: 1}
spawnLocations: ['w,1,2,3']
leashRadius: 5"""
    assert load_boss("extends: ogre", ogre=template) == load_boss("")


def test_an_inherited_fault_is_reported_once_where_it_is_written():
    _, diagnostics = load_boss("extends: ogre", ogre="\nuniqueLootList: [lost.yml]")
    assert [(it.file, it.line) for it in diagnostics] == [("custombosses/ogre.yml", 2)]


@pytest.mark.parametrize(
    ("parent", "words"),
    [("orge", "'ogre.yml'?"), ("golem", "cycle"), ("imp", "cycle"), ("sub/ogre.yml", "folder")],
)
def test_a_broken_chain_disables_the_child(parent, words):
    boss, diagnostics = load_boss(f"extends: {parent}", imp="extends: golem")
    assert boss is None
    assert_reported(diagnostics, ("warning", 1, words), ("warning", 1, "disabled"))


def test_a_chain_may_be_of_any_length():
    chain = {f"b{n}": f"extends: b{n + 1}" for n in range(1500)}
    assert load_boss("extends: b0", **chain, b1500="level: 4")[0].level == 4


def test_a_parent_that_is_there_but_broken_gets_no_other_spelling():
    files = {"list.yml": "- 1", "lit.yml": "level: 1", "child.yml": "extends: list.yml"}
    content = Content.from_texts({f"custombosses/{name}": text for name, text in files.items()})
    (message,) = [it.message for it in content.diagnostics if it.code == "bad-extends"]
    assert message == "the boss is disabled: its parent 'list.yml' did not load"
