"""`ClassLootSettings.yml`: its defaults, its printed form and its mistakes."""

import itertools
import json

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from mobwright import Content
from mobwright.cli import app
from mobwright.plugins.class_loot.settings import ClassLootSettings
from mobwright.testing import Arena
from tests.plugins.class_loot.armoury import FAMILIES, armoury, class_item, slay, wand_profile

FILE = "ClassLootSettings.yml"
TIERS, RANKS = ("NORMAL", "HARD", "MYTHIC"), ("TRASH", "MINIBOSS", "BOSS")
# The primary's level on each tier, for trash, a miniboss and a boss.
PRIMARIES = """
SWORDS            SHARPNESS  2 3 4  3 3 4  5 7 9
AXES              SHARPNESS  2 3 4  3 4 4  3 5 6
BOWS              POWER      2 3 4  3 3 4  4 5 7
CROSSBOWS         POWER      2 3 4  3 3 4  4 5 7
TRIDENTS          SHARPNESS  2 3 4  3 3 4  5 7 9
HOES              SHARPNESS  2 3 4  3 3 4  5 6 8
MACES             SHARPNESS  2 3 4  3 3 4  5 6 8
SPEARS            SHARPNESS  2 3 4  3 3 4  4 6 8
STAVES            POWER      2 3 4  3 3 4  4 5 7
WANDS             POWER      2 3 4  3 3 4  4 5 7
DPS_HELMETS       SHARPNESS  2 3 5  3 5 7  5 7 10
DPS_CHESTPLATES   SHARPNESS  2 3 4  3 5 7  5 7 10
DPS_LEGGINGS      SHARPNESS  2 3 4  4 5 7  5 7 10
DPS_BOOTS         SHARPNESS  2 3 5  3 4 6  5 7 10
TANK_HELMETS      PROTECTION 2 3 4  2 3 5  5 7 9
TANK_CHESTPLATES  PROTECTION 2 3 4  3 4 6  5 7 10
TANK_LEGGINGS     PROTECTION 2 3 4  2 3 4  5 6 8
TANK_BOOTS        PROTECTION 2 3 4  3 4 6  5 7 10
SHIELDS           PROTECTION 2 3 4  3 4 7  5 7 10
"""
TANKS = (
    "paladin guardian aegis bulwark shieldbearer templar bannerlord deathless dreadnought colossus "
    "arcane_knight"
)
HYBRIDS = "justicar marshal juggernaut warmonger battlemage cryomancer"
SHIELDED = "paladin guardian aegis bulwark shieldbearer justicar templar marshal bannerlord"


@pytest.fixture(scope="module")
def printed():
    text = CliRunner().invoke(app, ["settings", FILE]).stdout
    return text, YAML(typ="safe").load(text)


def test_the_printed_file_has_171_profiles_and_reads_back_as_the_defaults(printed):
    text, tree = printed
    paths = [(d, r, f) for d, ranks in tree["profiles"].items() for r in ranks for f in ranks[r]]
    assert paths == list(itertools.product(TIERS, RANKS, FAMILIES))
    assert len(paths) == 171
    content = Content.from_texts({FILE: text})
    assert content.settings_diagnostics([ClassLootSettings]) == []
    assert content.settings(ClassLootSettings) == ClassLootSettings()
    assert Arena(content).log == []


@pytest.mark.parametrize("row", PRIMARIES.strip().splitlines(), ids=lambda row: row.split()[0])
def test_the_table_of_primary_enchantments(printed, row):
    family, primary, *levels = row.split()
    profiles = [printed[1]["profiles"][tier][rank][family] for rank in RANKS for tier in TIERS]
    assert {it["primaryEnchantment"] for it in profiles} == {primary}
    assert [it["enchantments"][primary] for it in profiles] == [
        {"level": int(level), "chance": 1.0} for level in levels
    ]
    assert not any(it["potionEffects"] for it in profiles)


def test_the_figures_of_the_defaults(printed):
    tree = printed[1]
    assert (tree["enabled"], tree["defaultDifficulty"]) == (True, "NORMAL")
    assert tree["difficultyIds"] == {"0": "NORMAL", "1": "HARD", "2": "MYTHIC"}
    assert (tree["enchantmentBudgetFraction"], tree["minimumPrimaryLevel"]) == (0.5, 1)
    assert tree["dropChance"] == {"TRASH": 0.05, "MINIBOSS": 0.25, "BOSS": 1.0}
    selection = tree["selection"]
    assert (selection["classBiasEnabled"], selection["relevantChance"]) == (True, 0.8)
    assert selection["categoryWeights"] == {"WEAPONS": 50, "ARMOR": 45, "SHIELDS": 5}
    wand = tree["profiles"]["MYTHIC"]["BOSS"]["WANDS"]
    assert [(key, *rule.values()) for key, rule in wand["enchantments"].items()] == [
        ("POWER", 7, 1.0),
        ("UNBREAKING", 5, 0.9),
        ("MENDING", 1, 0.15),
        ("MULTICAST", 2, 0.4),
    ]
    assert wand["rareEnchantments"] == {"MULTICAST": {"level": 3, "chance": 0.01}}


def test_no_default_level_falls_as_the_difficulty_rises(printed):
    for rank, family in itertools.product(RANKS, FAMILIES):
        rules = [printed[1]["profiles"][tier][rank][family]["enchantments"] for tier in TIERS]
        for key in set().union(*rules):
            levels = [it[key]["level"] for it in rules if key in it]
            assert levels == sorted(levels), (rank, family, key)


def default_rules(printed, family):
    """Those of its nine profiles."""
    grades = itertools.product(TIERS, RANKS)
    return [printed[1]["profiles"][tier][rank][family]["enchantments"] for tier, rank in grades]


def default_keys(printed, family):
    return set().union(*default_rules(printed, family))


def test_default_chances_are_in_twentieths_and_what_is_on_or_off_has_one_level(printed):
    binary = {"MENDING", "FLAME", "INFINITY", "MULTISHOT", "CHANNELING"}
    rules = [
        it for family in FAMILIES for one in default_rules(printed, family) for it in one.items()
    ]
    assert {round(100 * rule["chance"], 6) % 5 for _, rule in rules} == {0}
    assert {(key, rule["level"]) for key, rule in rules if key in binary} == {
        (key, 1) for key in binary
    }


@pytest.mark.parametrize(
    ("family", "magic"), [("STAVES", {"BLAST_RADIUS", "IGNITION"}), ("WANDS", {"MULTICAST"})]
)
def test_a_magic_weapon_has_a_bows_power_and_unbreaking_and_its_own_magic(printed, family, magic):
    for own, bows in zip(*(default_rules(printed, it) for it in (family, "BOWS")), strict=True):
        assert (own["POWER"], own["UNBREAKING"]) == (bows["POWER"], bows["UNBREAKING"])
    assert default_keys(printed, family) - default_keys(printed, "BOWS") == magic


@pytest.mark.parametrize(
    ("piece", "of_its_slot"),
    [
        ("HELMETS", {"RESPIRATION"}),
        ("CHESTPLATES", set()),
        ("LEGGINGS", set()),
        ("BOOTS", {"FEATHER_FALLING"}),
    ],
)
def test_dps_armour_protects_less_and_tank_armour_only_defends(printed, piece, of_its_slot):
    dps, tank = (default_rules(printed, f"{role}_{piece}") for role in ("DPS", "TANK"))
    for light, heavy in zip(dps, tank, strict=True):
        lighter = light["PROTECTION"]["level"] * light["PROTECTION"]["chance"]
        assert 0 < lighter < heavy["PROTECTION"]["level"]
    defences = {f"{kind}PROTECTION" for kind in ("", "FIRE_", "BLAST_", "PROJECTILE_")}
    assert default_keys(printed, f"TANK_{piece}") == {
        *defences,
        "THORNS",
        "UNBREAKING",
        *of_its_slot,
    }


def test_a_file_with_only_weapon_profiles_keeps_them_and_gets_the_default_armour(make_arena):
    settings = WHOLE | wand_profile(enchantments={"POWER": {"level": 12}})
    arena = make_arena(armoury(["WANDS", "TANK_LEGGINGS", "SHIELDS"], settings))
    ana = arena.join("ana", operator=True)
    ana.command("em loot giveall boss 1 NORMAL")
    levels = [(item.enchantment("POWER"), item.enchantment("PROTECTION")) for item in ana.loot]
    assert levels == [(12, 0), (0, 5), (0, 5)]


def test_every_class_has_its_preference_printed(printed, arena):
    roles = dict.fromkeys(TANKS.split(), "TANK") | dict.fromkeys(HYBRIDS.split(), "BOTH")
    assert printed[1]["selection"]["classes"] == {
        form: {"armor": roles.get(form, "DPS"), "shields": form in SHIELDED.split()}
        for form in arena.game.classes.forms
    }


def wand(make_arena, settings, files=None):
    arena = make_arena(armoury(["WANDS"], settings, files))
    ana = arena.join("ana")
    slay(arena, ana)
    return arena, ana.loot[0]


WHOLE = {"enchantmentBudgetFraction": 1}
SURE = {"chance": 1}
NEVER = {"chance": 0}


def test_a_rule_that_is_left_out_keeps_its_default_and_an_added_one_starts_at_level_one(make_arena):
    rules = {"unbreaking": SURE | {"level": 9}, "MULTICAST": NEVER, "VANISHING_CURSE": SURE}
    _, item = wand(make_arena, WHOLE | wand_profile(enchantments=rules))
    assert item.enchantments == {"POWER": 4, "UNBREAKING": 9, "VANISHING_CURSE": 1}


@pytest.mark.parametrize(
    ("usual", "rare", "kept"),
    [(SURE, 3, 3), (SURE, 1, 2), (NEVER, 1, 1)],
    ids=["higher", "lower", "alone"],
)
def test_a_rare_rule_wins_only_with_a_higher_level_and_uses_no_budget(
    make_arena, usual, rare, kept
):
    profile = wand_profile(
        enchantments={"MULTICAST": usual | {"level": 2}},
        rareEnchantments={"MULTICAST": SURE | {"level": rare}},
    )
    _, item = wand(make_arena, {"enchantmentBudgetFraction": 0} | profile)
    assert item.enchantments == {"freeminecraftmodels:multicast": kept}


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("", 0),
        ("isEnabled: true", 0),
        ("isEnabledForProcedurallyGeneratedItems: true", 0),
        ("isEnabled: true\nisEnabledForProcedurallyGeneratedItems: true\nmaxLevelV2: 1", 4),
    ],
)
def test_mending_needs_both_switches_and_max_level_caps_nothing(make_arena, text, level):
    profile = wand_profile(enchantments={"MENDING": SURE | {"level": 4}})
    _, item = wand(make_arena, WHOLE | profile, {"enchantments/mending.yml": text})
    assert item.enchantment("MENDING") == level


@pytest.mark.parametrize(("text", "level"), [("", 2), ("isEnabled: false", 0)])
def test_a_custom_enchantment_that_is_disabled_is_not_drawn(make_arena, text, level):
    profile = wand_profile(enchantments={"MULTICAST": SURE | {"level": 2}})
    _, item = wand(make_arena, profile, {"enchantments/multicast.yml": text})
    assert item.enchantment("freeminecraftmodels:multicast") == level


def test_the_minimum_primary_level_is_reserved(make_arena):
    rules = {"POWER": {"level": 10}, "UNBREAKING": SURE | {"level": 90}, "MULTICAST": NEVER}
    settings = {"enchantmentBudgetFraction": 0.1, "minimumPrimaryLevel": 10}
    assert wand(make_arena, settings | wand_profile(enchantments=rules))[1].enchantments == {
        "POWER": 10
    }


def test_a_wand_cannot_get_punch_from_a_profile(make_arena):
    profile = wand_profile(primaryEnchantment="PUNCH", enchantments={"PUNCH": SURE})
    arena, item = wand(make_arena, {"enchantmentBudgetFraction": 0.01} | profile)
    assert [name for name in item.enchantments if ":" not in name] == ["POWER"]
    assert len(arena.log) == 2


def test_settings_can_be_written_as_paths_and_apply_after_a_reload(make_arena):
    arena, _ = wand(make_arena, {})
    text = "enchantmentBudgetFraction: 1\nprofiles.NORMAL.BOSS.WANDS.enchantments.POWER.level: 33"
    arena.reload(armoury(["WANDS"]) | {FILE: text})
    ben = arena.join("ben")
    slay(arena, ben)
    assert ben.loot[0].enchantment("POWER") == 33


MISTAKES = """\
difficultyIds:
  heroic: MYTHICAL
enchantmentBudgetFraction: 2
selection:
  categoryWeights: {WEAPONS: 0, ARMOR: 0, SHIELDS: 0}
  classes:
    palladin: {armor: TANK}
profiles:
  HARD:
    BOSS:
      STAVES:
        primaryEnchantment: IGNITION
        enchantments:
          PUNCH: {level: 1, chance: 1}
          POWAR: {level: 1}
          POWER: {level: 101}
        potionEffects:
        - STRENGTH,0
        - STRENGTH,256,SELF,ONHIT
        - STRENGHT,0,SELF,ONHIT
"""


def test_check_names_each_mistake_by_its_line(mobwright, folder):
    files = {FILE: MISTAKES, "customitems/stray.yml": class_item("BOWS")}
    found = json.loads(mobwright("check", "--data", folder(files), "--format", "json").stdout)
    expected = [
        (2, "'MYTHICAL' is not NORMAL, HARD or MYTHIC; NORMAL applies"),
        (3, "the default applies"),
        (5, "no class loot drops"),
        (7, "did you mean 'paladin'?"),
        (12, "IGNITION cannot be the primary"),
        (14, "STAVES cannot have PUNCH"),
        (15, "did you mean 'POWER'?"),
        (16, "the default applies"),
        (18, "is not 'EFFECT,amplifier"),
        (19, "from 0 to 255"),
        (20, "did you mean 'STRENGTH'?"),
        (1, "no enabled boss has this class item"),
    ]
    assert len(found["diagnostics"]) == len(expected)
    for diagnostic, (line, words) in zip(found["diagnostics"], expected, strict=True):
        assert (diagnostic["line"], words in diagnostic["message"]) == (line, True), diagnostic
