"""`--party` and `--party-file`."""

import pickle

import attrs
import pytest

from mobwright import Vec
from mobwright.arena.bots.party_file import load_party
from mobwright.arena.bots.tactics import Tactics
from tests.arena.fights import play
from tests.packs import pack

PARTY = """\
bots:
- name: Tank
  class: Paladin
  level: 30
  classLevel: 12
  gearLevel: 25
  gear:
    mainHand: {level: 28, enchantments: {sharpness: 4}}
    offHand: shield
    helmet: glazed_visor.yml
    boots: none
- level: 25
  gear:
    mainHand: {material: DIAMOND_AXE, enchantments: ['SHARPNESS,2']}
"""


@pytest.fixture
def party_file(tmp_path):
    def write(text):
        (tmp_path / "party.yml").write_text(text, encoding="utf-8")
        return tmp_path / "party.yml"

    return write


def test_each_bot_has_the_class_and_gear_of_its_entry(party_file):
    party = pickle.loads(pickle.dumps(load_party(party_file(PARTY))))
    _, _, game = play(pack(ai=False), party, idle=True, ticks=5)
    tank, other = game.world.players()
    worn = tank.equipment
    assert (tank.name, game.classes.active(tank).id, other.name) == ("Tank", "paladin", "bot-2")
    assert (worn.main_hand.material, worn.main_hand.level) == ("DIAMOND_SWORD", 28)
    assert (worn.off_hand.material, worn.helmet.file) == ("SHIELD", "glazed_visor.yml")
    assert (worn.leggings.level, worn.boots) == (25, None)
    assert [bot.equipment.enchantment("SHARPNESS") for bot in (tank, other)] == [4, 2]


@pytest.mark.parametrize(
    "spot", ["1,64,-3.5", "[1, 64, -3.5]", "{x: 1, y: 64, z: -3.5}", "kiln,1,64,-3.5,0,0"]
)
def test_what_is_written_for_all_gives_way_to_a_bots_own(party_file, spot):
    text = f"""
skill: Expert
tactics:
  kill first: [custombosses/Kiln_Cinder.yml]
  spread: {{kiln_collapse.lua: 4}}
  stand:
    kiln_warden: {spot}
bots:
- level: 9
- {{level: 9, skill: novice, role: Tank, tactics: {{spread: [taze]}}}}
"""
    first, second = load_party(party_file(text))
    stand = {"kiln_warden": Vec(1, 64, -3.5)}
    shared = Tactics(kill_first=("kiln_cinder",), spread={"kiln_collapse": 4}, stand=stand)
    assert (first.skill, first.role, first.tactics) == ("expert", None, shared)
    assert (second.skill, second.role) == ("novice", "tank")
    assert second.tactics == attrs.evolve(shared, spread={"taze": 5})


def test_a_bot_can_opt_out_of_what_is_written_for_all(party_file):
    text = """
loot: hard
tactics: {killFirst: 'imp, ogre', spread: [{taze: 6}]}
bots:
- {level: 9, role: DPS, tactics: {stack: taze}}
- {level: 9, loot: none, tactics: none}
"""
    first, second = load_party(party_file(text))
    assert (first.loot, first.role) == ("hard", "damage")
    assert first.tactics == Tactics(kill_first=("imp", "ogre"), stack=("taze",))
    assert (second.loot, second.tactics) == (None, Tactics())


def test_loot_enchants_the_stock_gear_by_its_difficulty(party_file):
    def worn(loot):
        tank = "{class: paladin, level: 30, gear: {mainHand: {enchantments: {SHARPNESS: 40}}}}"
        party = load_party(party_file(f"loot: {loot}\nbots: [{tank}]"))
        return play(pack(ai=False), party, idle=True, ticks=5)[2].world.players()[0].equipment

    normal, mythic = worn("normal"), worn("mythic")
    assert 0 < normal.enchantment("PROTECTION") < mythic.enchantment("PROTECTION")
    assert mythic.main_hand.enchantment("SHARPNESS") == 40


def test_loot_needs_its_plugin(mobwright, party_file):
    file = party_file("loot: hard\nbots: [{level: 10}]")
    result = mobwright("run", "training_golem", "--party-file", file, "--disable", "class_loot")
    assert f"{file}:1: no plugin provides class loot; enable class_loot" in result.stderr


def test_gear_from_the_file_counts_in_the_fight(records, party_file):
    file = party_file("bots: [{level: 25, gear: {mainHand: {enchantments: {SHARPNESS: 4}}}}]")
    lines = records("training_golem", "--party-file", file)
    # 70 / 3, and 2.5% for each level of Sharpness.
    assert next(line["amount"] for line in lines if line["type"] == "damaged") == 25.67


def test_a_bonus_from_the_file_counts_in_the_fight(records, party_file):
    file = party_file("bots: [{level: 50, bonuses: [swords_duelist]}]")
    lines = records("training_golem", "--party-file", file)
    # A level-50 golem has 2,240 health, of which a hit takes a third; Duelist adds 75% at level 50.
    first = next(line["amount"] for line in lines if line["type"] == "damaged")
    assert first == pytest.approx(2240 / 3 * 1.75, abs=0.02)


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        ("{level: 9, clas: paladin}", "unknown key 'clas'; did you mean 'class'?"),
        ("{level: 9, colour: red}", "write one of name, class, level"),
        ("{class: paladin}", "bot 2 has no level; add one"),
        ("{level: high}", "level: 'high' is not a number"),
        ("{level: 0}", "below the minimum of 1"),
        ("paladin:30", "is not a bot; write as in"),
        ("{level: 9, name: BOT-1}", "two bots named"),
        ("{level: 9, name: a b}", "is no name"),
        ("{level: 30, class: paladn}", "did you mean 'paladin'?"),
        ("{level: 9, class: paladin}", "paladin needs level 10 or more"),
        ("{level: 20, class: paladin, classLevel: 21}", "paladin goes from 1 to 20"),
        ("{level: 20, classLevel: 21}", "needs a class"),
        ("{level: 9, gear: {hat: IRON_HELMET}}", "write one of mainHand, offHand, helmet"),
        ("{level: 9, gear: {helmet: IRON_HELMT}}", "did you mean 'IRON_HELMET'?"),
        ("{level: 9, gear: {helmet: IRON_BOOTS}}", "cannot be worn there"),
        ("{level: 9, gear: {helmet: glazed_vizor.yml}}", "did you mean 'glazed_visor.yml'?"),
        ("{level: 9, skill: expret}", "did you mean 'expert'?"),
        ("{level: 9, role: mage}", "is not one of tank, healer, damage"),
        ("{level: 9, loot: heroic}", "is not one of normal, hard, mythic"),
        ("{level: 9, tactics: {kill: [imp]}}", "did you mean 'killFirst'?"),
        ("{level: 9, tactics: {killFirst: kiln_cindre}}", "did you mean 'kiln_cinder'?"),
        ("{level: 9, tactics: {avoid: [kiln_vnet.lua]}}", "did you mean 'kiln_vent'?"),
        ("{level: 9, tactics: {spread: {taze: 99}}}", "past the limit of 16"),
        ("{level: 9, tactics: {spread: taze, stack: taze.yml}}", "both spread and stack"),
        ("{level: 9, tactics: {stand: {kiln_warden: north}}}", "is no place; write as in"),
        (
            "{level: 9, tactics: {stand: '1,64,2'}}",
            "write as in 'stand: {golem.yml: [10, 64, -3]}'",
        ),
        ("{level: 9, tactics: {spread: 5}}", "write as in 'spread: {nova.lua: 5}'"),
        ("{level: 9, killFirst: [imp]}", "write it under 'tactics:'"),
        ("{level: 9, gear: {boots: {enchantments: {PROTECTON: 1}}}}", "did you mean 'PROTECTION'?"),
        ("{level: 9, gear: {boots: {enchantments: {PROTECTION: x}}}}", "is not a number"),
        ("{level: 9, bonuses: [swords_dance]}", "there is no bonus named swords_dance"),
        ("{level: 9, level: 10}", "is given on lines"),
        ("{level: 9", "not valid YAML"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_fix(mobwright, party_file, bot, told):
    file = party_file(f"bots:\n- level: 10\n- {bot}")
    result = mobwright("run", "training_golem", "--party-file", file)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: {file}:3: ")
    assert told in result.stderr


def test_every_bots_mistake_is_told_at_once(mobwright, party_file):
    file = party_file("bots:\n- level: x\n- levl: 3\n")
    lines = mobwright("run", "training_golem", "--party-file", file).stderr.splitlines()
    assert [line.split(": ")[1] for line in lines] == [f"{file}:2", f"{file}:3"]


@pytest.mark.parametrize("text", ["", "bots: []", "# mine\n- level: 3"])
def test_a_file_without_bots_is_shown_the_shape(mobwright, party_file, text):
    result = mobwright("run", "training_golem", "--party-file", party_file(text))
    assert (result.exit_code, "write 'bots:', and under it" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--party-file", "no/such.yml"], "cannot be read"),
        (["--party-file", "a.yml", "--party", "3"], "leave one out"),
        (["--party", "paladin"], "write as in paladin:30"),
        (["--party", "xyzzy:30"], "the first classes are adventurer, paladin"),
        (["--party", "guardian:29"], "guardian needs level 30 or more"),
        (["--party", "paladin:30", "--disable", "advanced_combat"], "enable advanced_combat"),
    ],
)
def test_a_party_that_cannot_be_played_is_wrong_usage(mobwright, arguments, told):
    result = mobwright("run", "training_golem", *arguments)
    assert (result.exit_code, told in result.stderr) == (2, True)
