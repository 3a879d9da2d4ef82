import pytest

from mobwright import CoinsGained, NaturalSpawn, XpGained
from tests.packs import pack

MINUTE_TICKS = 1200
ALWAYS = {"MobCombatSettings.yml": "eliteMobsSpawnPercentage: 1"}


def pays(arena, ana, minutes_later=0, boss=None):
    # Only the limit's own timer is waiting, and the tests step onto its tick.
    arena.game.clock.tick += int(minutes_later * MINUTE_TICKS)
    known = len(arena.effects(XpGained)), len(arena.effects(CoinsGained))
    if boss is None:
        arena.send(NaturalSpawn("ZOMBIE", id="wild"))
    ana.hit(arena.spawn(boss) if boss else arena.game.world.entity("wild"))
    arena.advance()
    xp = len(arena.effects(XpGained)) > known[0]
    assert boss or xp == (len(arena.effects(CoinsGained)) > known[1])
    return xp


@pytest.fixture
def wilds(hunt):
    def start(files=None):
        return hunt({"SWORDS": 8, "BOWS": 8, "ARMOR": 8}, ALWAYS | (files or {}))

    return start


def test_the_tenth_kill_in_ten_minutes_starts_an_hour_without_xp_or_coins(wilds):
    arena, ana = wilds()
    assert [pays(arena, ana, 1) for _ in range(10)] == [True] * 9 + [False]
    free_from = arena.tick - 1 + 60 * MINUTE_TICKS
    assert "too fast" in ana.messages[-1]
    assert (pays(arena, ana, 45), "another 15 min" in ana.messages[-1]) == (False, True)
    assert pays(arena, ana, boss="boss")
    arena.game.clock.tick = free_from - 1
    arena.advance()
    assert "pay you again" in ana.messages[-1]
    assert all(pays(arena, ana) for _ in range(9))


@pytest.mark.parametrize(("minutes", "paid"), [(9.9, False), (10, True)])
def test_a_kill_of_ten_minutes_ago_is_not_among_the_ten(wilds, minutes, paid):
    arena, ana = wilds()
    assert pays(arena, ana)
    assert [pays(arena, ana, minutes), *(pays(arena, ana) for _ in range(8))] == [True] * 8 + [paid]


@pytest.mark.parametrize(("minutes_apart", "paid"), [(2, 29), (2.1, 32)])
def test_the_thirtieth_kill_in_an_hour_does_too(wilds, minutes_apart, paid):
    arena, ana = wilds()
    assert sum(pays(arena, ana, minutes_apart) for _ in range(32)) == paid


def test_logging_out_ends_no_cooldown(wilds):
    arena, ana = wilds()
    for _ in range(10):
        pays(arena, ana)
    ana.leave()
    assert not pays(arena, arena.join("ana", level=8))


def test_custom_bosses_never_count_and_the_limit_can_be_turned_off(wilds):
    arena, ana = wilds()
    assert all(pays(arena, ana, boss="boss") for _ in range(11))
    arena, ana = wilds({"AntiExploit.yml": "enableFarmingProtection: false"})
    assert all(pays(arena, ana) for _ in range(11))


def test_an_unscaled_natural_elite_rewards_as_at_most_five_above_the_combat_level(wilds):
    rules = "eliteMobsSpawnPercentage: 1\nuseScaledCombatForNaturalElites: false"
    arena, ana = wilds({"MobCombatSettings.yml": rules})
    arena.send(NaturalSpawn("SPIDER", id="wild", region_levels=(19, 19)))
    ana.hit(arena.game.world.entity("wild"))
    # Half of 8 + 5, give or take the level's jitter. At 19, it would be too high to pay any.
    assert arena.game.items.coins(ana.player) in (5, 6, 7)


@pytest.mark.parametrize("switch", ["skillSystemEnabled: false", "skillWorldExclusions: [world]"])
def test_where_skills_are_off_no_kill_is_counted(wilds, switch):
    arena, ana = wilds({"skills.yml": switch})
    for _ in range(11):
        arena.send(NaturalSpawn("SPIDER", id="wild", region_levels=(5, 5)))
        ana.hit(arena.game.world.entity("wild"))
        arena.advance()
    assert (arena.effects(XpGained), [it for it in ana.messages if "elites" in it]) == ([], [])


@pytest.mark.parametrize("reinforcement", [False, True])
def test_twenty_summons_of_one_file_pay_however_many_a_boss_and_its_summons_call(
    make_arena, reinforcement
):
    arena = make_arena(pack(ai=False, uniqueLootList=["material=STICK"]))
    ana, spawns = arena.join("ana", level=25), arena.game.spawns
    owner = head = arena.spawn("boss")
    for _ in range(25):
        owner = spawns.boss(head.boss, head.location, owner=owner, reinforcement=reinforcement)
        ana.hit(owner)
    assert (len(ana.loot), ana.xp_gained("SWORDS")) == (20, 0 if reinforcement else 20 * 625)
    assert sum("No more of these pay" in line for line in ana.messages) == 1
    ana.hit(head)
    assert len(ana.loot) == 21
