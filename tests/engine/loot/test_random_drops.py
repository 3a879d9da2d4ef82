"""Coins, the random item, and the powers that add to them."""

from collections import Counter

import pytest

from mobwright import CoinsGained, Save, hookimpl
from tests.packs import lua_pack, pack, power

ALWAYS = {"ItemSettings.yml": "flatDropRateV3: 1"}


@pytest.fixture
def farm(make_arena):
    """The arena and the player after so many kills of a boss of their own level."""

    def kill(kills, files=None, level=30, plugins=(), **keys):
        keys = {"dropsEliteMobsLoot": True, "dropsSkillXP": False, "ai": False, **keys}
        arena = make_arena(pack(files, level=level, **keys), plugins=plugins)
        ana = arena.join("ana", level=level)
        for _ in range(kills):
            ana.hit(arena.spawn("boss"), share=1)
            arena.advance()
        return arena, ana

    return kill


def coins(arena):
    return [gain.amount for gain in arena.effects(CoinsGained)]


def test_a_level_30_boss_pays_14_coins_one_time_in_three_and_else_15(farm):
    arena, ana = farm(900)
    paid = Counter(coins(arena))
    # The standard deviation is 14.
    assert (set(paid), paid[14]) == ({14, 15}, pytest.approx(300, abs=50))
    assert arena.game.items.coins(ana.player) == sum(coins(arena))
    assert len(arena.effects(Save)) == 900


@pytest.mark.parametrize(("entry", "paid"), [("bonus_coins.yml:3", 45), ("bonus_coins.yml", 30)])
def test_bonus_coins_replaces_the_usual_amount_even_with_no_elite_loot(farm, entry, paid):
    assert coins(farm(2, powers=[entry])[0]) == [paid] * 2
    assert coins(farm(2, powers=[entry], dropsEliteMobsLoot=False)[0]) == [paid] * 2


def test_only_a_contributor_within_ten_levels_gets_coins(make_arena):
    arena = make_arena(pack(ALWAYS, level=30, dropsEliteMobsLoot=True))
    party = {
        arena.join("a", level=28): 0.6,
        arena.join("b", level=19): 0.32,
        arena.join("c", level=30): 0.08,
    }
    boss = arena.spawn("boss")
    for fighter, share in party.items():
        fighter.hit(boss, share=share)
    assert [(arena.game.items.coins(f.player) > 0, len(f.loot)) for f in party] == [
        (True, 1),
        (False, 1),
        (False, 0),
    ]


def test_a_currency_entry_pays_as_written(farm):
    arena, _ = farm(1, dropsEliteMobsLoot=False, uniqueLootList=["currencyAmount=77:amount=5"])
    assert coins(arena) == [77]


def test_an_economy_plugin_takes_the_balance_over(farm):
    class Bank:
        balance = 100

        @hookimpl
        def before_coin_gain(self, gain):
            gain.scale("interest", 1.5)

        @hookimpl
        def deposit_coins(self, amount):
            self.balance += amount
            return True

        @hookimpl
        def coin_balance(self):
            return self.balance

    arena, ana = farm(1, plugins=[Bank], powers=["bonus_coins.yml"], dropsRandomLoot=False)
    assert (arena.game.items.coins(ana.player), arena.effects(Save)) == (145, [])


@pytest.mark.parametrize(
    ("keys", "items"), [({}, 200), ({"isRegionalBoss": True}, 50), ({"dropsRandomLoot": False}, 0)]
)
def test_a_random_item_drops_one_time_in_five_and_from_a_regional_boss_in_twenty(farm, keys, items):
    _, ana = farm(1000, **keys)
    assert len(ana.loot) == pytest.approx(items, abs=3.5 * items**0.5)


@pytest.mark.parametrize(("level", "materials"), [(1, 5), (2, 17), (4, 25), (5, 37), (20, 48)])
def test_materials_open_by_the_items_level(farm, level, materials):
    _, ana = farm(400, ALWAYS, level)
    assert len({item.material for item in ana.loot if not item.weapon_type}) == materials
    magic = {(item.material, item.weapon_type) for item in ana.loot if item.weapon_type}
    assert magic == ({("WOODEN_SPEAR", "STAVES"), ("BLAZE_ROD", "WANDS")} if level >= 5 else set())
    assert all(item.owner == ana.id and item.name for item in ana.loot)


def test_an_items_level_is_jittered(farm):
    _, ana = farm(1000, ALWAYS, 20)
    levels = Counter(item.level for item in ana.loot)
    assert [levels[n] for n in (18, 19, 20, 21)] == pytest.approx([50, 200, 250, 500], abs=50)


def test_a_level_20_diamond_chestplate_is_bare_fifteen_times_in_28(make_arena):
    text = "material: DIAMOND_CHESTPLATE\nproceduralEnchantments: true"
    arena = make_arena({"customitems/plate.yml": text})
    plates = [arena.game.items.create(arena.content.items["plate.yml"], 20) for _ in range(5600)]
    bare = sum(all(":" in name for name in plate.enchantments) for plate in plates)
    hunters = sum("elitemobs:hunter" in plate.enchantments for plate in plates)
    assert (bare, hunters) == pytest.approx((3000, 2800), abs=130)


def test_settings_choose_the_materials_and_the_names(farm):
    banned = ("LEATHER_HELMET", "LEATHER_CHESTPLATE", "LEATHER_LEGGINGS", "LEATHER_BOOTS")
    files = {
        "ProceduralItemGenerationSettings.yml": "".join(
            f"validMaterials.{m}: false\n" for m in banned
        ),
        "StaticItemNames.yml": "shieldNames: [Barn Door]",
    }
    _, ana = farm(20, ALWAYS | files, 1)
    assert {(item.material, item.name) for item in ana.loot} == {("SHIELD", "Barn Door")}


def test_custom_items_drop_from_their_pools_by_weight(farm):
    items = {
        "weighed": "dropWeight: '5'",
        "fixed": "scalability: FIXED\nlevel: 6",
        "other_level": "scalability: FIXED\nlevel: 5",
        "limited": "scalability: LIMITED\nlevel: 5",
        "too_high": "scalability: LIMITED\nlevel: 6",
        "scalable": "itemType: DROPPABLE",
        "unique": "itemType: UNIQUE",
        "barred": "permission: vip",
    }
    files = {f"customitems/{name}.yml": text for name, text in items.items()}
    files["ProceduralItemGenerationSettings.yml"] = "dropProcedurallyGeneratedItems: false"
    _, ana = farm(1000, ALWAYS | files, 5)
    expected = {"weighed.yml": 50, "fixed.yml": 500, "limited.yml": 150, "scalable.yml": 300}
    assert Counter(item.file for item in ana.loot) == pytest.approx(expected, abs=50)


@pytest.mark.parametrize(("name", "rolls"), [("bonus_loot", 2), ("hyper_loot", 11)])
def test_the_loot_powers_repeat_the_roll_within_the_kills_one_save(farm, name, rolls):
    arena, ana = farm(1, ALWAYS, powers=[f"{name}.yml"])
    assert (len(ana.loot), len(coins(arena)), len(arena.effects(Save))) == (rolls, rolls, 1)


def test_extra_rolls_skip_a_player_who_is_excluded(farm):
    class Lockout:
        @hookimpl
        def before_kill(self, claims):
            claims.exclude(*claims.players)

    arena, ana = farm(1, ALWAYS, plugins=[Lockout], powers=["hyper_loot.yml"])
    assert (ana.loot, coins(arena)) == ([], [])


def test_a_script_pays_bonus_coins_while_the_boss_lives(make_arena):
    arena = make_arena(lua_pack(power(on_heal="context.world:drop_bonus_coins(4)")))
    ana, ben, boss = arena.join("ana", level=25), arena.join("ben", level=25), arena.spawn("boss")
    ana.hit(boss, 7.01)
    ben.hit(boss, 7)
    arena.game.combat.heal(boss, 1)
    assert [(gain.player, gain.amount) for gain in arena.effects(CoinsGained)] == [(ana.id, 50)]


def test_a_file_can_add_a_material_and_name_magic_weapons(farm):
    files = {
        "ProceduralItemGenerationSettings.yml": "validMaterials: {fishing_rod: true}",
        "StaticItemNames.yml": "fishingRodNames: [Pole]\nwandNames: [Twig]\nstaffNames: [Bough]",
    }
    named = {(item.material, item.name) for item in farm(200, ALWAYS | files, 5)[1].loot}
    assert named >= {("FISHING_ROD", "Pole"), ("BLAZE_ROD", "Twig"), ("WOODEN_SPEAR", "Bough")}


def test_a_plugin_can_set_the_reward_level(farm):
    class Cap:
        @hookimpl
        def reward_level(self, elite):
            return 9

    assert [item.level for item in farm(3, ALWAYS, plugins=[Cap])[1].loot] == [10] * 3
