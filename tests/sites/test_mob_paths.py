"""How mobs see and get about among blocks."""

import pytest

from mobwright import Errand, Message
from tests.sites.halls import across, box, hall

WALL_WITH_WINDOW = box("STONE", (5, 64, -4), (5, 75, 4)), box("AIR", (5, 65, -4), (5, 65, 4))


@pytest.fixture
def stalk(make_arena):
    """A boss at x 10.5 that a player at the start has provoked."""

    def stalk(kind, *boxes, at=(10, 0, 0), player_at=(0, 0, 0), provoked=True, **keys):
        keys = {"healthMultiplier": 100, "followDistance": 40, "alert": True, **keys}
        arena = make_arena(hall("10.5,64,0.5", *boxes, entityType=kind, **keys), practice=True)
        arena.lay_world("hall")
        boss, ana = arena.spawn("boss", at=at), arena.join("ana", level=10, at=player_at)
        if provoked:
            ana.hit(boss, 1)
        return arena, boss, ana

    return stalk


def is_hurt_within(arena, ana, ticks):
    arena.advance(ticks)
    return bool(arena.damage_to(ana))


@pytest.mark.parametrize("kind", ["HUSK", "RAVAGER", "SLIME", "BEE", "SKELETON", "BLAZE", "SPIDER"])
def test_it_comes_round_a_wall(stalk, kind):
    arena, _, ana = stalk(kind, box("STONE", (5, 64, -4), (5, 75, 4)))
    assert is_hurt_within(arena, ana, 400)


def test_it_comes_round_a_single_pillar(stalk):
    arena, _, ana = stalk("HUSK", box("STONE", (5, 64, 0), (5, 66, 0)))
    assert is_hurt_within(arena, ana, 120)


@pytest.mark.parametrize(
    ("boxes", "sees"), [(WALL_WITH_WINDOW, True), (WALL_WITH_WINDOW[:1], False)]
)
def test_it_takes_only_a_target_that_it_sees(stalk, boxes, sees):
    arena, boss, ana = stalk("HUSK", *boxes, provoked=False)
    arena.advance(20)
    assert (boss.target is ana.player) is sees


def test_it_does_not_strike_through_a_pane(stalk):
    arena, boss, ana = stalk("HUSK", across("GLASS_PANE", [1], [64, 75]), player_at=(0.6, 0, 0))
    assert not is_hurt_within(arena, ana, 200)
    assert boss.x < 3


@pytest.mark.parametrize(("kind", "fits"), [("HUSK", True), ("RAVAGER", False)])
def test_a_wide_body_does_not_fit_a_door(stalk, kind, fits):
    door = across("STONE", [5], [64, 75]), box("AIR", (5, 64, 3), (5, 66, 3))
    arena, _, ana = stalk(kind, *door)
    assert is_hurt_within(arena, ana, 300) is fits


@pytest.mark.parametrize(("kind", "climbs"), [("SPIDER", True), ("BEE", True), ("HUSK", False)])
def test_only_spiders_and_fliers_get_over_a_high_wall(stalk, kind, climbs):
    arena, _, ana = stalk(kind, across("STONE", [5], [64, 68]))
    assert is_hurt_within(arena, ana, 300) is climbs


@pytest.mark.parametrize("kind", ["HUSK", "SLIME"])
def test_it_jumps_up_steps(stalk, kind):
    steps = (across("STONE", [-2, 6 - 2 * n], [64 + n]) for n in range(3))
    arena, _, ana = stalk(kind, *steps, player_at=(0, 3, 0))
    assert is_hurt_within(arena, ana, 400)


def test_a_fence_joins_up_and_stops_it(stalk):
    arena, boss, ana = stalk("HUSK", across("OAK_FENCE", [5], [64]))
    assert not is_hurt_within(arena, ana, 200)
    assert boss.x > 5.5


def test_it_takes_the_bridge_over_lava(stalk):
    arena, boss, ana = stalk("HUSK", box("LAVA", (4, 63, -8), (6, 63, 5)))
    assert is_hurt_within(arena, ana, 300)
    assert [it.cause for it in arena.damage_to(boss) if it.attacker is None] == []


@pytest.mark.parametrize("kind", ["VINDICATOR", "DROWNED"])
def test_it_crosses_deep_water_and_climbs_out(stalk, kind):
    arena, _, ana = stalk(kind, across("WATER", [3, 7], [60, 63]))
    assert is_hurt_within(arena, ana, 400)


def test_a_swimmer_dives_after_its_target(stalk):
    tank = across("WATER", [-2, 39], [64, 75])
    arena, boss, _ = stalk("GUARDIAN", tank, at=(30, 9, 0))
    arena.advance(200)
    assert boss.x < 16


@pytest.mark.parametrize(("health", "jumps"), [(1.0, True), (0.3, False)])
def test_only_a_healthy_mob_leaves_a_high_ledge(stalk, health, jumps):
    arena, boss, ana = stalk("HUSK", across("STONE", [8, 12], [64, 69]), at=(10, 6, 0))
    boss.health = health * boss.max_health
    assert is_hurt_within(arena, ana, 200) is jumps


def is_flagged_by_hits(arena, boss, ana):
    for _ in range(4):
        ana.attack(boss)
        arena.advance(25)
    return any("no loot" in it.text for it in arena.effects(Message))


@pytest.mark.parametrize(("height", "flagged"), [(2, True), (1, False)])
def test_hitting_it_from_where_it_has_no_path_is_an_exploit(stalk, height, flagged):
    post = box("STONE", (0, 64, 0), (0, 63 + height, 0))
    keys = {"player_at": (0, height, 0), "at": (1, 0, 0), "provoked": False, "frozen": True}
    assert is_flagged_by_hits(*stalk("HUSK", post, **keys)) is flagged


@pytest.mark.parametrize(("floor", "flagged"), [("HONEY_BLOCK", True), ("STONE", False)])
def test_hitting_it_on_honey_is_an_exploit(stalk, floor, flagged):
    arena, boss, ana = stalk("HUSK", across(floor, [1, 9], [63]), at=(2, 0, 0), frozen=True)
    assert is_flagged_by_hits(arena, boss, ana) is flagged


def test_a_crowd_with_no_path_shares_out_its_searches(stalk):
    arena, _, _ = stalk("HUSK", across("STONE", [5], [64, 75]), provoked=False)
    crowd = [arena.game.spawns.entity("HUSK", arena.at((30, 0, 0))) for _ in range(100)]
    for mob in crowd:
        arena.game.bodies.send(mob, Errand(arena.at((0, 0, 0)), 1, 1000))

    def searched():
        return sum(bool(it.routine.pilot and it.routine.pilot.is_lost) for it in crowd)

    arena.advance(2)
    # Each search visits 561 nodes, of the 6,000 that a tick has.
    assert 0 < searched() <= 22
    arena.advance(100)
    assert searched() == 100
