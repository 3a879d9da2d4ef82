"""Who rolls for class loot, on which profile, and where the item goes."""

from collections import Counter

import pytest

from mobwright import (
    Difficulty,
    DropSharing,
    Dungeon,
    Game,
    Item,
    ItemGranted,
    Unsupported,
    hookimpl,
)
from tests.packs import boss
from tests.plugins.advanced_combat.players import join_as
from tests.plugins.class_loot.armoury import NO_WEIGHTS, armoury, class_item, slay
from tests.plugins.dungeons.crypt import begin, bosses, crypt, gather

WHOLE = {"enchantmentBudgetFraction": 1}
SURE = WHOLE | {"dropChance": {"TRASH": 1, "MINIBOSS": 1}}
OTHERS_OFF = [[], ["dungeons"], ["advanced_combat"], ["dungeons", "advanced_combat", "skills"]]


@pytest.fixture
def hunt(make_arena):
    """The arena and a level 25 player, after their kills of an armoury's boss."""

    def kill(listed=("SWORDS",), settings=None, files=None, *, kills=1, held=(), host=None, **keys):
        arena = make_arena(armoury(listed, settings, files, **keys), **host or {})
        ana = arena.join("ana", level=25, permissions=held)
        slay(arena, ana, kills)
        return arena, ana

    return kill


def names(fighter):
    return [item.name for item in fighter.loot]


@pytest.mark.parametrize("disable", OTHERS_OFF, ids=" ".join)
def test_with_shares_of_60_31_and_9_percent_only_the_first_two_roll(make_arena, disable):
    arena = make_arena(armoury(["SWORDS", "TANK_HELMETS"]), disable=disable)
    party = [arena.join(name, level=25) for name in ("ana", "ben", "cal")]
    slay(arena, dict(zip(party, (0.6, 0.31, 0.09), strict=True)), 10)
    assert [len(fighter.loot) for fighter in party] == [10, 10, 0]
    assert arena.effects(Unsupported) == []


def test_exactly_a_tenth_is_enough(make_arena):
    arena = make_arena(armoury(["SWORDS"]))
    ana, ben = arena.join("ana"), arena.join("ben")
    slay(arena, {ana: 0.1, ben: 0.9})
    assert names(ana) == ["SWORDS"]


@pytest.mark.parametrize(
    ("listed", "settings", "words"),
    [
        (["SWORDS"], NO_WEIGHTS, "is 0"),
        (["SWORDS"], {"selection": {"categoryWeights": {"WEAPONS": 0}}}, "no class item"),
        (["SWORDS:0", "filename=AXES:amount=0", "BOWS:1:vip"], None, "no class item"),
        ([], None, "no class item"),
    ],
    ids=["all weights zero", "its weight zero", "no entry fits", "an empty table"],
)
def test_zero_weights_or_no_candidates_give_no_drop_one_warning_and_the_usual_xp(
    hunt, listed, settings, words
):
    arena, ana = hunt(listed, settings, kills=3, classLoot=True)
    (warning,) = arena.log
    assert (ana.loot, words in warning, ana.xp_gained("SWORDS")) == ([], True, 3 * 625)


def test_a_boss_that_never_asked_for_class_loot_is_not_warned_of(hunt):
    arena, ana = hunt([])
    assert (ana.loot, arena.log) == ([], [])


@pytest.mark.parametrize(
    ("settings", "keys"),
    [
        ({"enabled": False}, {}),
        (None, {"classLoot": False}),
        (None, {"bossType": "REINFORCEMENT"}),
        (None, {"reinforcement": True}),
        (None, {"host": {"disable": ["class_loot"]}}),
    ],
    ids=str,
)
def test_when_class_loot_is_off_its_entries_do_not_drop_as_ordinary_ones(hunt, settings, keys):
    _, ana = hunt(["SWORDS", "material=BONE"], settings, **keys)
    assert [item.material for item in ana.loot] == ["BONE"]


def test_other_rewards_come_beside_class_loot_whatever_the_other_switches(hunt):
    files = {"ProceduralItemGenerationSettings.yml": "dropProcedurallyGeneratedItems: false"}
    _, ana = hunt(
        ["SWORDS", "material=BONE"], files=files, bossType="REINFORCEMENT", classLoot=True
    )
    assert [item.material for item in ana.loot] == ["BONE", "DIAMOND_SWORD"]


@pytest.mark.parametrize(
    "keys",
    [
        {"mountedEntity": "boss.yml"},
        {"powers": [{"summonType": "ON_COMBAT_ENTER", "filename": "boss.yml"}]},
    ],
    ids=["mount", "summon"],
)
def test_a_mount_or_a_summon_drops_none(make_arena, keys):
    arena = make_arena(armoury(["SWORDS"], files={"custombosses/lord.yml": boss(**keys)}))
    ana, lord = arena.join("ana"), arena.spawn("lord")
    ana.hit(lord, 1)
    (minion,) = (it for it in arena.entities("ZOMBIE") if it is not lord)
    ana.hit(minion, share=1)
    assert (minion.dead, ana.loot) == (True, [])


@pytest.mark.parametrize("level", [0, -3])
def test_a_boss_below_level_one_is_warned_of_and_drops_none(hunt, level):
    arena, ana = hunt(["SWORDS", "material=BONE"], level=level)
    (warning,) = arena.content.diagnostics
    assert "drops no class loot" in warning.message
    assert [item.material for item in ana.loot] == ["BONE"]


def test_such_a_boss_rolls_when_it_is_spawned_at_a_level(make_arena):
    arena = make_arena(armoury(["SWORDS"], level=0))
    ana = arena.join("ana")
    ana.hit(arena.spawn("boss", level=5), share=1)
    assert [item.level for item in ana.loot] == [6]


def test_a_boss_whose_level_is_no_number_is_warned_of_and_rolls_as_level_one(hunt):
    arena, ana = hunt(level="high")
    (warning,) = arena.content.diagnostics
    assert ("the level is 1" in warning.message, [item.level for item in ana.loot]) == (True, [2])


def test_a_player_who_is_locked_out_does_not_roll(hunt):
    class Lockout:
        @hookimpl
        def before_kill(self, claims):
            claims.exclude(*claims.players)

    assert hunt(host={"plugins": [Lockout]})[1].loot == []


def test_extra_rolls_for_random_loot_give_no_more_class_loot(hunt):
    files = {"ItemSettings.yml": "flatDropRateV3: 1"}
    _, ana = hunt(files=files, dropsEliteMobsLoot=True, powers=["bonus_loot.yml"])
    assert Counter(item.file for item in ana.loot) == {"SWORDS.yml": 1, None: 2}


def test_each_copy_of_an_entry_has_the_same_level_and_its_own_enchantments(hunt):
    _, ana = hunt(["filename=SWORDS:amount=30"])
    assert (len(ana.loot), len({item.level for item in ana.loot})) == (30, 1)
    assert len({str(item.enchantments) for item in ana.loot}) > 5


def test_an_entry_and_its_item_need_their_permissions(hunt):
    files = {"customitems/BOWS.yml": class_item("BOWS", permission="archer")}
    listed = ["SWORDS:1:vip", "BOWS", "AXES"]
    assert set(names(hunt(listed, files=files, kills=20)[1])) == {"AXES"}
    assert len(set(names(hunt(listed, files=files, kills=20, held=["vip", "archer"])[1]))) == 3


# With the whole budget, a sword's Sharpness tells the rank.
@pytest.mark.parametrize(
    ("keys", "sharpness"),
    [
        ({}, 2),
        ({"bossType": "MINIBOSS", "name": "$bossLevel Tom"}, 3),
        ({"bossType": "BOSS"}, 5),
        ({"bossType": "EVENT"}, 5),
        ({"name": "$bossLevel $minibossLevel Tom"}, 3),
        ({"name": "$bossLevel Tom"}, 5),
        ({"name": "$eventBossLevel Tom"}, 5),
        ({"name": "$bosslevel Tom"}, 2),
        ({"bossType": "BOSS", "classLootRank": "trash"}, 2),
        ({"bossType": "BOSS", "classLootRank": "nonsense"}, 5),
    ],
    ids=str,
)
def test_the_rank_is_the_key_then_the_type_then_the_name(hunt, keys, sharpness):
    _, ana = hunt(settings=SURE, **{"classLootRank": "AUTO", **keys})
    assert ana.loot[0].enchantment("SHARPNESS") == sharpness


def test_the_rank_changes_no_health(make_arena):
    arenas = [make_arena(armoury(classLootRank=rank)) for rank in ("TRASH", "BOSS")]
    assert [arena.spawn("boss").max_health for arena in arenas] == [70, 70]


class Ballot:
    """Takes every drop, as a vote does."""

    def __init__(self):
        self.drops = []

    @hookimpl(tryfirst=True)
    def route_drop(self, drop):
        self.drops.append(drop)
        return True


TIERED = [{"filename": family, "difficultyID": id_} for family, id_ in
          [("SWORDS", "normal"), ("AXES", "hard"), ("BOWS", [2])]]  # fmt: skip
LEGACY = [(None, "Easy"), (None, "Medium"), (None, "Hard")]
CUSTOM_ID = {"difficultyIds": {"heroic": "mythic"}}


@pytest.mark.parametrize(
    ("offered", "settings", "keys", "tier", "files"),
    [
        (None, {}, {}, "Normal", {"SWORDS"}),
        (None, {"defaultDifficulty": "HARD"}, {}, "Hard", {"AXES"}),
        (None, {}, {"classLootDifficulty": "MYTHIC"}, "Mythic", {"BOWS"}),
        ([("2", "normal")], {}, {}, "Mythic", {"BOWS"}),
        ([("2", "x")], {}, {"classLootDifficulty": "NORMAL"}, "Normal", {"BOWS"}),
        (LEGACY, {}, {}, "Mythic", {"AXES", "BOWS"}),
        ([("heroic", "hard")], {}, {}, "Hard", {"AXES"}),
        ([("heroic", "hard")], CUSTOM_ID, {}, "Mythic", {"AXES"}),
        ([("1", "x")], {"difficultyIds": {"1": "nonsense"}}, {}, "Normal", {"AXES"}),
    ],
)
def test_the_difficulty_is_the_key_then_the_dungeons_then_the_default(
    make_arena, offered, settings, keys, tier, files
):
    items = {
        f"customitems/{it}.yml": class_item(it, name="$difficulty")
        for it in ("SWORDS", "AXES", "BOWS")
    }
    ballot = Ballot()
    arena = make_arena(armoury(TIERED, settings, items, **keys), plugins=[ballot])
    ana = arena.join("ana")
    if offered:
        difficulties = tuple(Difficulty(name, id_) for id_, name in offered)
        arena.match.dungeon = Dungeon(difficulties, difficulties[-1])
    slay(arena, ana, 12)
    assert {(it.item.name, it.item.file) for it in ballot.drops} == {
        (tier, f"{file}.yml") for file in files
    }


def test_a_boss_pays_from_the_file_of_the_phase_in_which_it_dies(make_arena):
    last = boss(bossType="BOSS", uniqueLootList=["AXES"])
    files = {"custombosses/last.yml": last}
    arena = make_arena(armoury(["SWORDS"], files=files, phases=["last.yml:0.5"]))
    ana, elite = arena.join("ana"), arena.spawn("boss")
    ana.hit(elite, share=0.6)
    ana.hit(elite, share=1)
    assert names(ana) == ["AXES"]


class Friends:
    """Ana and Ben are a party."""

    def __init__(self, game: Game):
        self._game = game

    @hookimpl(tryfirst=True)
    def nearby_party_members(self, player):
        party = tuple(it for it in self._game.world.players() if it.name in ("ana", "ben"))
        return party if player in party else (player,)


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ({}, {"ana": [1, 0, 0], "ben": [0, 1, 0], "cal": [0, 0, 1]}),
        (
            {"plugins": [Friends]},
            {"ana": [1 / 2, 1 / 2, 0], "ben": [1 / 2, 1 / 2, 0], "cal": [0, 0, 1]},
        ),
        ({"difficulty": "normal"}, dict.fromkeys(("ana", "ben", "cal"), [1 / 3] * 3)),
    ],
    ids=["personal", "party", "dungeon"],
)
def test_a_shared_roll_follows_the_class_of_any_contributor_alike(make_arena, host, expected):
    # Each of the three classes wants just one of these; the fourth player is no contributor.
    families, kills, ballot = ["SWORDS", "BOWS", "WANDS", "AXES"], 150, Ballot()
    settings = {"selection": {"relevantChance": 1}}
    host = host | {"plugins": [ballot, *host.get("plugins", ())]}
    arena = make_arena(armoury(families, settings, dropsSkillXP=False, level=1), **host)
    forms = {"ana": "paladin", "ben": "ranger", "cal": "spellcaster", "dee": "berserker"}
    party = [join_as(arena, name, form, 1) for name, form in forms.items()]
    for _ in range(kills):
        elite = arena.spawn("boss")
        for fighter, share in zip(party[::-1], (0.02, 0.15, 0.15, 5), strict=True):
            fighter.hit(elite, share=share)
    seen = Counter((drop.player.name, drop.item.name) for drop in ballot.drops)
    assert {drop.sharing for drop in ballot.drops} == {DropSharing.DUNGEON}
    assert len(ballot.drops) == 3 * kills
    for name, shares in expected.items():
        # The standard deviation is at most 0.041.
        assert [seen[name, it] / kills for it in families] == pytest.approx([*shares, 0], abs=0.13)


def test_the_weapon_in_hand_does_not_steer_the_roll(make_arena):
    arena = make_arena(armoury(["SWORDS", "BOWS"], {"selection": {"relevantChance": 1}}))
    ana = join_as(arena, "ana", "ranger")
    ana.equip(Item("DIAMOND_SWORD"))
    slay(arena, ana, 12)
    assert names(ana) == ["BOWS"] * 12


def test_in_a_dungeon_every_roll_goes_to_a_vote_that_any_damager_can_win(make_arena):
    files = {"customitems/prize.yml": class_item("SWORDS")}
    arena = make_arena(crypt(files, {"bossType": "BOSS", "uniqueLootList": ["prize"]}))
    ana, ben, cleo = party = gather(arena, 3)
    begin(arena, party)
    (lich,) = bosses(arena, "lich")
    for fighter, share in zip(party, (0.6, 0.31, 0.09), strict=True):
        fighter.hit(lich, share=share)
    cleo.command("em loot")
    for entry in cleo.menu.entries:
        cleo.command(entry.command)
    arena.advance(1200)
    assert [(item.name, item.owner) for item in cleo.loot] == [("SWORDS", cleo.id)] * 2
    assert ana.loot == ben.loot == []


def test_in_the_open_a_partys_rolls_go_to_its_vote_and_an_outsider_keeps_their_own(make_arena):
    arena = make_arena(armoury(["SWORDS"]))
    (ana, ben), cal = gather(arena, 2), arena.join("cal")
    slay(arena, {ana: 0.4, ben: 0.3, cal: 0.5})
    assert [len(it.loot) for it in (ana, ben, cal)] == [0, 0, 1]
    ben.command("em loot")
    for entry in ben.menu.entries:
        ben.command(entry.command)
    arena.advance(1200)
    assert [len(it.loot) for it in (ana, ben, cal)] == [0, 2, 1]


def test_an_item_that_no_vote_takes_needs_the_rollers_own_permission(make_arena):
    class Refusal:
        @hookimpl
        def route_drop(self):
            return None

    files = armoury(["SWORDS:1:vip"])
    arena = make_arena(files, plugins=[Friends, Refusal], disable=["dungeons"])
    ana, ben = arena.join("ana", permissions=["vip"]), arena.join("ben")
    slay(arena, {ana: 0.5, ben: 0.5}, 20)
    assert (0 < len(ana.loot) < 20, ben.loot) == (True, [])


def test_without_the_dungeons_plugin_an_instance_pays_each_roller_by_its_difficulty(make_arena):
    files = armoury(["SWORDS"], WHOLE)
    arena = make_arena(files, difficulty="mythic", disable=["dungeons"])
    ana, ben = arena.join("ana"), arena.join("ben")
    slay(arena, {ana: 0.5, ben: 0.5})
    assert [it.loot[0].enchantment("SHARPNESS") for it in (ana, ben)] == [9, 9]


class Museum:
    @hookimpl
    def is_weapon_model(self, model):
        return model != "statue"


@pytest.mark.parametrize(
    ("files", "host", "left"),
    [
        ({}, {}, {"SWORDS", "STAVES", "WANDS"}),
        ({}, {"disable": ["advanced_combat"]}, {"SWORDS"}),
        ({"AdvancedCombatSystem.yml": "provideMagicWeapons: false"}, {}, {"SWORDS"}),
        (
            {"AdvancedCombatSystem.yml": "allowClassAbilitiesOutsideEliteMobsWorlds: false"},
            {},
            {"SWORDS", "STAVES", "WANDS"},
        ),
        (
            {"ProceduralItemGenerationSettings.yml": "validWeapons: {WANDS: false}"},
            {},
            {"SWORDS", "STAVES"},
        ),
        (
            {
                "customitems/STAVES.yml": class_item("STAVES", fmmItemModel="statue"),
                "customitems/WANDS.yml": class_item("WANDS", fmmItemModel="rod"),
            },
            {"plugins": [Museum]},
            {"SWORDS", "WANDS"},
        ),
    ],
    ids=["default", "no provider", "provider off", "in any world", "switched off", "only a look"],
)
def test_a_magic_family_that_is_not_available_gives_its_share_away(hunt, files, host, left):
    _, ana = hunt(["SWORDS", "STAVES", "WANDS"], files=files, host=host, kills=25)
    assert (len(ana.loot), set(names(ana))) == (25, left)


def test_a_magic_family_goes_and_returns_with_its_provider(hunt):
    arena, ana = hunt(["WANDS"])
    counts = []
    for provided in ("false", "true"):
        files = {"AdvancedCombatSystem.yml": f"provideMagicWeapons: {provided}"}
        arena.reload(armoury(["WANDS"], files=files))
        slay(arena, ana)
        counts.append(len(ana.loot))
    assert counts == [1, 2]


def test_another_plugins_instance_sets_the_difficulty_and_drops_on_the_ground(make_arena):
    files = {"ItemSettings.yml": "putLootDirectlyIntoPlayerInventory: true"}
    arena = make_arena(armoury(TIERED, WHOLE, files))
    ana = arena.join("ana")
    arena.match.managed, arena.match.difficulty_id = True, 2
    slay(arena, ana)
    (granted,) = arena.effects(ItemGranted)
    assert (granted.item.name, granted.item.enchantment("POWER")) == ("BOWS", 7)
    assert granted.location is not None
