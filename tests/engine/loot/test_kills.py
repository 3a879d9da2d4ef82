"""Shares, drops and the one save."""

import itertools
from collections import Counter

import pytest

from mobwright import (
    Cause,
    CommandIssued,
    Died,
    Drop,
    Game,
    Item,
    ItemGranted,
    Left,
    Save,
    XpGained,
    hookimpl,
)
from tests.conftest import SAMPLES
from tests.packs import pack

SHARES = {"ana": 0.6, "ben": 0.31, "cal": 0.09}
FANG = """
material: IRON_SWORD
level: 15
enchantments: ['SHARPNESS,5', 'UNBREAKING,4', 'elitemobs:critical_strikes,2']
"""


@pytest.mark.parametrize("order", list(itertools.permutations(SHARES)), ids="-".join)
def test_xp_follows_the_shares_whoever_lands_the_last_hit(arena, order):
    boss = arena.spawn("training_golem", level=10)
    party = {name: arena.join(name, level=10) for name in SHARES}
    for name in order:
        party[name].hit(boss, share=SHARES[name])
    assert [fighter.xp_gained("SWORDS") for fighter in party.values()] == [60, 31, 9]


def test_xp_follows_the_shares_when_fire_finishes_the_boss(arena):
    boss = arena.spawn("training_golem", level=10)
    party = {name: arena.join(name, level=10) for name in SHARES}
    for name, fighter in party.items():
        fighter.hit(boss, share=SHARES[name] * 0.7)
    arena.game.statuses.ignite(boss, 100)
    arena.advance(100)
    assert arena.effects(Died) == [Died(boss.id, Cause.FIRE_TICK, None)]
    assert [fighter.xp_gained("SWORDS") for fighter in party.values()] == [60, 31, 9]


class Multiplier:
    @hookimpl
    def before_elite_hit(self, hit):
        hit.scale("tenfold", 10)


class Executioner:
    """Kills from inside the hit, before it has landed."""

    def __init__(self, game: Game):
        self._game = game

    @hookimpl
    def before_elite_hit(self, hit):
        if hit.attack == "melee":
            self._game.combat.hit(hit.attacker, hit.victim, 1000)


class Echo:
    """Hits again after each hit, and after the death."""

    def __init__(self, game: Game):
        self._game = game

    @hookimpl
    def after_damage(self, damage):
        self._game.combat.hit(damage.attacker, damage.victim, 1000)

    @hookimpl
    def after_kill(self, kill):
        self._game.combat.hit(kill.killer, kill.elite, 1000)


LETHAL = [p for n in (1, 2, 3) for p in itertools.permutations([Multiplier, Executioner, Echo], n)]


@pytest.mark.parametrize("plugins", LETHAL, ids=lambda ps: "-".join(p.__name__ for p in ps))
def test_a_hit_made_lethal_by_a_plugin_pays_once(scene, plugins):
    # Plugins run in the order of their names.
    named = [type(f"P{place}", (plugin,), {}) for place, plugin in enumerate(plugins)]
    arena, boss, ana = scene(plugins=named, uniqueLootList=["material=BONE"])
    ana.attack(boss)
    assert (len(arena.effects(Died)), len(arena.effects(Save)), len(ana.loot)) == (1, 1, 1)
    assert [(xp.skill, xp.amount) for xp in arena.effects(XpGained) if xp.track == "skills"] == [
        ("SWORDS", 625),
        ("ARMOR", 208),
    ]


def test_one_save_holds_all_that_a_kill_pays(scene):
    arena, boss, ana = scene(uniqueLootList=["material=BONE"])
    ben = arena.join("ben", level=25)
    ana.hit(boss, share=0.5)
    ben.hit(boss, share=0.5)
    (save,) = arena.effects(Save)
    assert save.records[ben.id]["skills"].data["totals"] == {"SWORDS": 765_306, "ARMOR": 765_098}
    assert (list(save.records), [grant.player for grant in save.grants]) == ([ana.id, ben.id],) * 2


def test_an_excluded_or_absent_player_gets_nothing_and_the_others_no_more(scene):
    class Lockout:
        @hookimpl
        def before_kill(self, claims):
            claims.exclude(*(player for player in claims.players if player.name == "ben"))

    arena, boss, ana = scene(plugins=[Lockout], uniqueLootList=["material=BONE"])
    ben, cal = arena.join("ben", level=25), arena.join("cal", level=25)
    ben.hit(boss, share=0.4)
    cal.hit(boss, share=0.4)
    arena.send(Left(cal.id))
    ana.hit(boss, share=0.2)
    assert [(f.xp_gained("SWORDS"), len(f.loot)) for f in (ana, ben, cal)] == [
        (125, 1),
        (0, 0),
        (0, 0),
    ]


@pytest.mark.parametrize(
    ("scalability", "level", "native_levels"),
    [("SCALABLE", 25, 5), ("LIMITED", 15, 5), ("FIXED", 15, 9)],
)
def test_scalability_sets_an_items_level_and_enchantments(scene, scalability, level, native_levels):
    files = {"customitems/fang.yml": f"{FANG}scalability: {scalability}"}
    _, boss, ana = scene(files, uniqueLootList=["fang.yml:1"])
    ana.hit(boss, share=1)
    (fang,) = ana.loot
    assert (fang.level, fang.owner, fang.enchantment("elitemobs:critical_strikes")) == (
        level,
        ana.id,
        2,
    )
    assert fang.enchantment("SHARPNESS") + fang.enchantment("UNBREAKING") == native_levels


def test_an_entry_needs_its_permission_and_may_be_a_command(make_arena):
    entries = ["fang.yml:1:vip", {"command": "crown %player%", "amount": 2, "permission": "vip"}]
    arena = make_arena(pack({"customitems/fang.yml": FANG}, uniqueLootList=entries))
    ana, ben = arena.join("ana", permissions=["vip"]), arena.join("ben")
    boss = arena.spawn("boss")
    ben.hit(boss, 1)
    ana.hit(boss, share=1)
    assert (len(ana.loot), ben.loot) == (1, [])
    assert arena.effects(CommandIssued) == [CommandIssued("crown ana")] * 2


def test_plugins_edit_filter_and_route_drops(scene):
    class Quartermaster:
        @hookimpl
        def is_on_difficulty(self, difficulty_ids):
            return "2" in difficulty_ids

        @hookimpl
        def before_drops(self, drops):
            drops.drops.append(Drop(drops.kill.killer, Item("CAKE")))

        @hookimpl
        def route_drop(self, drop):
            return drop.item.material == "BONE" or None

    entries = [{"filename": "fang.yml", "difficultyID": n} for n in (0, 2)] + ["material=BONE"]
    _, boss, ana = scene(
        {"customitems/fang.yml": FANG}, plugins=[Quartermaster], uniqueLootList=entries
    )
    ana.hit(boss, share=1)
    assert [item.material for item in ana.loot] == ["IRON_SWORD", "CAKE"]


@pytest.mark.parametrize("into_inventory", [False, True])
def test_loot_drops_at_the_boss_unless_it_goes_into_the_inventory(scene, into_inventory):
    files = {"ItemSettings.yml": f"putLootDirectlyIntoPlayerInventory: {into_inventory}"}
    arena, boss, ana = scene(files, uniqueLootList=["material=BONE"])
    ana.hit(boss, share=1)
    assert arena.effects(ItemGranted)[0].location == (None if into_inventory else boss.location)


@pytest.fixture
def untidy(make_arena):
    arena = make_arena(SAMPLES / "untidy_pack")
    return arena, arena.join("ana", level=15, at=(30, 0, 0))


def written_loot(arena):
    """What `uniqueLootList` gave, by file or material."""
    counts = Counter()
    for grant in arena.effects(ItemGranted):
        counts[grant.item.file or grant.item.material] += grant.item.amount
    return counts


def test_the_misers_seven_entries_roll_independently(untidy):
    arena, ana = untidy
    kills = 2000
    for _ in range(kills):
        ana.hit(arena.spawn("many_purses_miser"), share=1)
        arena.advance()
    loot = written_loot(arena)
    means = [
        loot[k] / kills
        for k in ("peat_cleaver.yml", "heron_charm.yml", "ARROW", "Sedge_Buckler.yml")
    ]
    # The widest standard error is that of the cleavers, at 2.7% of their mean.
    assert means == pytest.approx([0.5, 1.7, 4, 1], rel=0.1)


def test_the_peddler_drops_what_was_plainly_meant(untidy):
    arena, ana = untidy
    ana.hit(arena.spawn("lost_goods_peddler"), share=1)
    assert [item.file for item in ana.loot if item.file] == [
        "Sedge_Buckler.yml",
        "peat_cleaver.yml",
    ]


def test_the_fen_king_has_two_phases_and_drops_both_items_outside_a_dungeon(untidy):
    arena, ana = untidy
    king = arena.spawn("fen_king_p1")
    assert (ana.hit(king, 1), king.health) == (0, pytest.approx(175 * 0.9999))
    ana.hit(king, share=1)
    assert (king.dead, king.phase) == (True, 2)
    assert [item.file for item in ana.loot if item.file] == [
        "peat_cleaver.yml",
        "Sedge_Buckler.yml",
    ]


def test_a_drop_says_which_vote_it_may_go_to_and_what_its_winner_needs(make_arena):
    seen = []

    class Teller:
        @hookimpl
        def before_drops(self, drops):
            seen.extend((drop.sharing, drop.permissions) for drop in drops.drops)

    files = {
        "customitems/fang.yml": f"{FANG}permission: biter",
        "customitems/key.yml": "material: TRIPWIRE_HOOK",
        "ItemSettings.yml": "flatDropRateV3: 1\ndoEliteMobsLoot: false",
    }
    entries = ["fang:1:vip", "filename=fang:difficultyID=0", "key", "material=IRON_SWORD"]
    arena = make_arena(
        pack(files, uniqueLootList=entries, dropsEliteMobsLoot=True), plugins=[Teller]
    )
    arena.join("ana", permissions=["vip", "biter"]).hit(arena.spawn("boss"), share=1)
    assert seen == [
        ("party", ("vip", "biter")),
        ("dungeon", ("biter",)),
        ("personal", ()),
        ("personal", ()),
        ("party", ()),
    ]


def test_nearby_party_members_who_dealt_no_damage_roll_once_for_what_is_not_equipment(scene):
    class Fellowship:
        def __init__(self, game: Game):
            self._game = game

        @hookimpl(tryfirst=True)
        def nearby_party_members(self):
            return tuple(it for it in self._game.world.players() if it.name != "stranger")

        @hookimpl
        def before_kill(self, claims):
            claims.exclude(*(it for it in self._game.world.players() if it.name == "locked"))

    files = {"customitems/fang.yml": FANG, "customitems/key.yml": "material: TRIPWIRE_HOOK"}
    entries = ["fang", "key", "material=BONE", "currencyAmount=5"]
    arena, boss, ana = scene(files, plugins=[Fellowship], uniqueLootList=entries)
    ben, *idlers = (arena.join(name) for name in ("ben", "idler", "locked", "stranger"))
    ben.hit(boss, share=0.5)
    ana.hit(boss, share=0.5)
    assert [[item.file for item in it.loot] for it in idlers] == [["key.yml"], [], []]
    assert arena.game.items.coins(idlers[0].player) == 0


def test_an_item_that_needs_magic_drops_only_while_something_provides_it(make_arena):
    files = {
        "customitems/wand.yml": "material: BLAZE_ROD\nweaponType: WANDS",
        "customitems/tome.yml": "enchantments: ['freeminecraftmodels:multicast,1']",
    }
    counts = []
    for disable in ([], ["advanced_combat"]):
        arena = make_arena(pack(files, uniqueLootList=["wand", "tome"]), disable=disable)
        ana = arena.join("ana")
        ana.hit(arena.spawn("boss"), share=1)
        counts.append(len(ana.loot))
    assert counts == [2, 0]
