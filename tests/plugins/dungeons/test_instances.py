import pytest

from mobwright import Cause, Harmed, Left, Outcome, Pushed
from tests.conftest import SAMPLES
from tests.packs import boss, pack


@pytest.fixture
def instance(make_arena):
    """A started instance, with its party standing together."""

    def start(players, files=None, difficulty="normal", **options):
        options = {"disable": ["advanced_combat"], **options}
        arena = make_arena(files or pack(ai=False), difficulty=difficulty, **options)
        party = [arena.join(f"p{place}", level=25) for place in range(players)]
        arena.game.matches.start(arena.match)
        return arena, party

    return start


def kill(arena, fighter):
    arena.advance(10)
    arena.send(Harmed(fighter.id, 1000))
    return arena.entities("INTERACTION")


@pytest.mark.parametrize(("players", "health"), [(1, 70), (2, 105), (3, 157.5), (5, 262.5)])
def test_a_boss_has_three_quarters_of_its_health_for_each_player(instance, players, health):
    arena, _ = instance(players)
    assert arena.spawn("boss").max_health == health


@pytest.mark.parametrize("options", [{"difficulty": None}, {"disable": ["dungeons"]}])
def test_the_open_world_has_no_scaling_and_no_banners(instance, options):
    arena, party = instance(3, **options)
    assert (arena.spawn("boss").max_health, kill(arena, party[0])) == (70, [])


def test_a_new_phase_counts_the_living_and_a_summon_is_not_scaled(instance):
    second = boss(ai=False, powers=["summon:onCombatEnter:0,0,0:training_golem.yml"])
    arena, party = instance(3, pack({"custombosses/p2.yml": second}, phases=["p2.yml:0.5"]))
    elite = arena.spawn("boss", at=(0, 0, 9))
    kill(arena, party[0])
    assert elite.max_health == 157.5
    party[1].hit(elite, share=0.6)
    party[1].hit(elite, 1)
    assert (elite.max_health, arena.entities("IRON_GOLEM")[0].max_health) == (105, 70)


@pytest.mark.parametrize(
    ("difficulty", "burns", "pushes", "loot"),
    [
        ("normal", False, False, ["peat_cleaver.yml"]),
        ("hard", True, True, []),
        ("mythic", True, False, ["Sedge_Buckler.yml"]),
    ],
)
def test_the_fen_kings_powers_and_loot_follow_the_difficulty(
    instance, difficulty, burns, pushes, loot
):
    arena, (ana,) = instance(1, SAMPLES / "untidy_pack", difficulty)
    king = arena.spawn("fen_king_p2")
    arena.game.combat.strike(king, ana.player)
    assert (bool(ana.player.status_level("BURNING")), bool(arena.effects(Pushed))) == (
        burns,
        pushes,
    )
    ana.hit(king, share=1)
    arena.advance(1)
    assert [item.file for item in ana.loot if item.file] == loot


def test_a_banner_revives_three_times_and_the_fourth_death_leaves_none(instance):
    arena, (ana, ben) = instance(2)
    for _ in range(3):
        ben.attack(*kill(arena, ana))
        assert (ana.health, arena.entities("INTERACTION")) == (68, [])
    assert (kill(arena, ana), arena.match.outcome) == ([], None)


def test_the_last_death_is_defeat_whatever_lives_remain(instance):
    arena, (ana,) = instance(1)
    assert (kill(arena, ana), arena.match.outcome) == ([], Outcome.DEFEAT)


@pytest.mark.parametrize("air", ["AIR", "CAVE_AIR"])
def test_a_banner_stands_in_the_first_air_and_goes_when_its_player_leaves(instance, air):
    arena, (ana, _) = instance(2)
    arena.game.blocks.place(ana.player.location, "COBWEB")
    arena.game.blocks.place(ana.player.location.shifted(y=1), air)
    (banner,) = kill(arena, ana)
    arena.send(Left(ana.id))
    assert (banner.y, banner.present) == (65, False)


@pytest.mark.parametrize(
    ("cause", "taken"), [(Cause.FIRE_TICK, 2), (Cause.POISON, 1), (Cause.FALL, 4)]
)
def test_a_protected_world_softens_burning_and_poison(instance, cause, taken):
    arena, (ana,) = instance(1, pack({"dungeons.yml": "poisonDamageMultiplier: 0.25"}))
    assert arena.game.combat.hurt(ana.player, 4, cause) == taken
