import pytest

from mobwright import (
    CombatMode,
    Content,
    EliteSpawned,
    GameMode,
    GameModeChanged,
    Item,
    Location,
    NaturalSpawn,
    Slot,
    Unsupported,
    hookimpl,
)
from mobwright.check import check

POOLS = """
defensivePowers: [invulnerability_fire.yml, invulnerability_arrow.yml]
offensivePowers: [attack_fire.yml, attack_poison.yml]
miscellaneousPowers: [invisibility.yml, bonus_coins.yml]
"""


@pytest.fixture
def wilds(make_arena):
    def start(settings="", level=5, files=None, chance=1, **options):
        rules = f"eliteMobsSpawnPercentage: {chance}\n{settings}"
        arena = make_arena({"MobCombatSettings.yml": rules, **(files or {})}, **options)
        return arena, arena.join("ana", level=level)

    return start


def spawn(arena, count=1, kind="SPIDER", at=(30, 0, 0), **facts):
    known = len(arena.effects(EliteSpawned))
    arena.send(*[NaturalSpawn(kind, arena.at(at), **facts)] * count)
    return [arena.game.world.entity(it.entity) for it in arena.effects(EliteSpawned)[known:]]


def levels(elites):
    return {elite.level for elite in elites}


def test_a_spawn_becomes_a_scaled_elite_under_the_drivers_id(wilds):
    heard = []

    class Ranger:
        @hookimpl
        def after_natural_elite_spawn(self, elite):
            heard.append(elite)

    arena, _ = wilds(plugins=[Ranger])
    (elite,) = spawn(arena, kind="SKELETON", id="theirs")
    assert (elite.id, elite.natural, elite.combat_mode) == ("theirs", True, CombatMode.SCALED)
    assert (elite.equipment.main_hand, heard) == (Item("BOW"), [elite])
    assert elite.name.endswith("Elite Skeleton")


def test_one_spawn_in_twenty_does_and_hunter_adds_to_that(make_arena):
    arena = make_arena()
    ana = arena.join("ana")
    assert len(spawn(arena, 2000)) == pytest.approx(100, abs=25)
    ana.equip(Item("IRON_BOOTS", enchantments={"elitemobs:hunter": 3}), Slot.BOOTS)
    assert len(spawn(arena, 500)) == pytest.approx(100, abs=25)


def test_the_level_is_the_best_combat_level_and_two_a_player_give_or_take_two(wilds):
    arena, _ = wilds(level=30, files={"EliteMobPowers.yml": POOLS})
    assert levels(spawn(arena, 30)) == {30, 31, 32, 33, 34}
    ben = arena.join("ben", level=90)
    arena.send(GameModeChanged(ben.id, GameMode.SPECTATOR))
    arena.join("cy", level=90, at=(111, 0, 0))
    assert levels(spawn(arena, 30)) == {32, 33, 34, 35, 36}


def test_a_region_and_then_the_cap_hold_the_level(wilds):
    arena, _ = wilds("naturalEliteMobsLevelCap: 15")
    for limits, level in (((1, 3), 3), ((12, 14), 12), ((40, 50), 15)):
        assert levels(spawn(arena, 3, region_levels=limits)) == {level}


def test_in_a_listed_world_distance_sets_the_level_and_combat_is_plain(wilds):
    rules = (
        "useDistanceBasedNaturalEliteLevels: true\ndistanceBasedNaturalEliteLevelWorlds: [World]"
    )
    arena, _ = wilds(rules, level=50)
    (near,), (far,) = spawn(arena), spawn(arena, world_spawn=Location("world", -760, 64, 0))
    assert (near.level, far.level, far.combat_mode) == (1, 7, CombatMode.PLAIN)


@pytest.mark.parametrize(
    ("settings", "facts", "count"),
    [
        ("doNaturalEliteMobSpawning: false", {}, 0),
        ("", {"kind": "COW"}, 0),
        ("", {"kind": "SLIME"}, 1),
        ("", {"from_spawner": True}, 0),
        ("", {"at": (83, 0, 0)}, 0),
        ("", {"at": (83, 0, 0), "view_distance": 6}, 1),
    ],
)
def test_only_hostile_mobs_near_a_player_are_eligible(wilds, settings, facts, count):
    assert len(spawn(wilds(settings)[0], **facts)) == count


def test_a_mob_that_stays_plain_is_hosted_only_if_the_driver_asks(wilds):
    arena, _ = wilds()
    spawn(arena, kind="COW")
    spawn(arena, kind="COW", id="daisy", hosted=True, from_spawner=True)
    assert [(cow.id, "bred" in cow.flags) for cow in arena.entities("COW")] == [("daisy", True)]


def test_none_spawns_in_a_dungeon(wilds):
    assert spawn(wilds(difficulty="normal")[0]) == []


def test_a_spawners_elite_leaves_no_coins(wilds):
    arena, ana = wilds("doSpawnersSpawnEliteMobs: true")
    for from_spawner in (True, False):
        ana.hit(*spawn(arena, from_spawner=from_spawner))
        assert (arena.game.items.coins(ana.player) == 0) == from_spawner


@pytest.mark.parametrize(
    ("level", "count"),
    [(9, 0), (10, 1), (20, 2), (30, 3), (39, 3), (40, 4), (50, 5), (60, 6), (70, 7), (80, 8)],
)
def test_every_ten_levels_bring_another_power_with_no_repeats(wilds, level, count):
    arena, _ = wilds()
    (elite,) = spawn(arena, kind="ZOMBIE", region_levels=(level, level))
    powers = {entry.power for entry in elite.boss.powers}
    assert len(powers) == count
    assert sum(name.startswith("zombie_") for name in powers) == level // 40
    assert arena.effects(Unsupported) == []


def test_the_pools_are_settings_and_a_creeper_is_never_invisible(wilds):
    arena, _ = wilds(files={"EliteMobPowers.yml": POOLS + "majorPowers: {CREEPER: [nova.lua]}"})
    (elite,) = spawn(arena, kind="CREEPER", region_levels=(70, 70))
    assert sorted(entry.power for entry in elite.boss.powers) == [
        "attack_fire.lua",
        "attack_poison.lua",
        "bonus_coins.yml",
        "invulnerability_arrow.lua",
        "invulnerability_fire.lua",
    ]
    assert arena.effects(Unsupported) == [Unsupported("EliteMobPowers.nova.lua")]


def test_it_despawns_once_nobody_is_near(wilds):
    arena, ana = wilds()
    (elite,) = spawn(arena, at=(70, 0, 0))
    for x, present in ((-50, True), (-70, False)):
        ana.move_to((x, 0, 0))
        arena.advance(200)
        assert elite.present == present


@pytest.mark.parametrize(
    ("facts", "reason"), [({"kind": "ZOMBY"}, "ZOMBIE"), ({"count": 2, "id": "twin"}, "in use")]
)
def test_a_spawn_that_makes_no_sense_is_refused(wilds, facts, reason):
    with pytest.raises(AssertionError, match=reason):
        spawn(wilds()[0], **facts)


def test_linear_health_is_counted_as_unsupported(wilds):
    arena, _ = wilds("useRecommendedHealthScaling: false")
    spawn(arena)
    assert arena.effects(Unsupported) == [Unsupported("useRecommendedHealthScaling: false")]


def test_check_names_a_pools_unknown_power_and_lists_linear_health():
    files = {
        "EliteMobPowers.yml": "offensivePowers: [taze.yml]\nmajorPowers:\n  BLAZE: [tase.yml]",
        "MobCombatSettings.yml": "\nuseRecommendedHealthScaling: false",
    }
    found = check(Content.from_texts(files))
    (problem,) = found.diagnostics
    assert (problem.file, problem.line) == ("EliteMobPowers.yml", 3)
    assert "'tase.yml'; did you mean 'taze.yml'" in problem.message
    assert found.unsupported == {
        "useRecommendedHealthScaling: false": [("MobCombatSettings.yml", 2)]
    }


@pytest.mark.parametrize(
    ("files", "elites"),
    [
        ({"ValidWorlds.yml": "validWorlds: {world: false}"}, 0),
        ({"ValidWorlds.yml": "validWorlds.world: false"}, 0),
        ({"ValidWorlds.yml": "validWorlds: {world_nether: false}"}, 1),
        ({"mobproperties/elite_spider.yml": "isEnabled: false"}, 0),
        ({"mobproperties/elite_zombie.yml": "isEnabled: false"}, 1),
    ],
)
def test_a_world_or_a_type_can_be_kept_free_of_natural_elites(wilds, files, elites):
    arena, _ = wilds(files=files)
    assert len(spawn(arena)) == elites


def test_high_compatibility_keeps_to_truly_natural_spawns(wilds):
    files = {"config.yml": "enableHighCompatibilityMode: true"}
    arena, _ = wilds("doSpawnersSpawnEliteMobs: true", files=files)
    assert (len(spawn(arena, from_spawner=True)), len(spawn(arena))) == (0, 1)


def test_randomized_scaling_varies_the_size_by_a_fifth(wilds):
    arena, _ = wilds(files={"config.yml": "useRandomizedScalingForElites: true"})
    sizes = [elite.size for elite in spawn(arena, 60)]
    assert 0.8 <= min(sizes) < 0.85 < 1.15 < max(sizes) < 1.2


def test_without_the_plugin_no_spawn_is_an_elite_and_a_hosted_one_still_appears(wilds):
    arena, _ = wilds(disable=["wilds"])
    assert spawn(arena, hosted=True) == []
    assert len(arena.entities("SPIDER")) == 1


def test_its_settings_are_no_mistake_while_it_is_off():
    files = {
        "MobCombatSettings.yml": "eliteMobsSpawnPercentage: 0.5",
        "EliteMobPowers.yml": POOLS,
        "ValidWorlds.yml": "validWorlds: {world: false}",
    }
    found = check(Content.from_texts(files), disable=["wilds"]).diagnostics
    assert [it for it in found if it.severity != "note"] == []


def test_another_plugin_may_choose_the_elite(wilds):
    class Zoo:
        @hookimpl
        def natural_elite(self, spawn):
            return arena.content.boss("training_golem") if spawn.entity_type == "COW" else None

    arena, _ = wilds(plugins=[Zoo])
    elites = [*spawn(arena, kind="COW"), *spawn(arena)]
    assert [it.boss.id for it in elites] == ["training_golem.yml", "natural_spider"]
