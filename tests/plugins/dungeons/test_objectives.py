"""Whenever and however an objective dies or disappears, the run can be won or it ends."""

import pytest

from mobwright import (
    Cause,
    EliteSpawned,
    Harmed,
    Location,
    MatchState,
    Outcome,
    Removed,
)
from tests.packs import boss, power
from tests.plugins.dungeons.crypt import begin, bosses, crypt, dweller, enter, heard

POST = Location("crypt_1", 80.5, 64, 0.5)
ELSEWHERE = Location("world", 300.5, 64, 0.5)
IMP = {"custombosses/imp.yml": boss(ai=False)}
SCRIPT = {"action": "SUMMON_REINFORCEMENT", "sValue": "imp.yml", "Target": {"targetType": "SELF"}}
CALLS = {
    "once": {"ai": True, "powers": ["summon:once:imp.yml"]},
    "on combat": {"powers": ["summon:onCombatEnter:0,0,0:imp.yml"]},
    "mount": {"mountedEntity": "imp.yml"},
    "script": {"eliteScript": {"Call": {"Events": ["EliteMobSpawnEvent"], "Actions": [SCRIPT]}}},
    "lua": {"powers": ["call.lua"]},
    "never": {"powers": [{"summonType": "ON_HIT", "filename": "imp.yml", "chance": 0}]},
}
CALL = power(on_enter_combat="context.world:spawn_boss_at_location('im' .. 'p.yml')")


@pytest.mark.parametrize("counting_down", [False, True])
@pytest.mark.parametrize("killer", ["player", Cause.FALL, Cause.VOID])
def test_a_run_whose_objective_died_early_is_won_as_it_starts(camp, counting_down, killer):
    arena, (ana,) = camp(1)
    match = enter(arena, [ana])
    arena.advance(60)
    if counting_down:
        ana.command("em start")
    (lich,) = bosses(arena, "lich")
    ana.hit(lich) if killer == "player" else arena.send(Harmed(lich.id, 1000, killer))
    assert (match.outcome, ana.xp_gained("SWORDS")) == (None, 625 if killer == "player" else 0)
    ana.command("em start")
    arena.advance(60)
    assert (match.outcome, "Victory!" in heard(ana)) == (Outcome.VICTORY, True)


@pytest.mark.parametrize("phase", [1, 2])
def test_one_that_is_removed_returns_whole_at_its_post_after_100_ticks(camp, phase):
    arena, (ana,) = camp(1, {"custombosses/risen.yml": dweller()}, lich={"phases": ["risen:0.5"]})
    match = begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    ana.hit(lich, share=0.3 * phase)
    arena.game.bodies.teleport(lich, POST.shifted(9))
    arena.game.spawns.remove(lich)
    arena.advance(99)
    assert bosses(arena, "lich") == []
    arena.advance(1)
    (lich,) = bosses(arena, "lich")
    assert (lich.location, lich.phase, lich.health) == (POST, 1, 70)
    ana.hit(lich)
    ana.hit(lich)
    assert match.outcome is Outcome.VICTORY


def test_a_creeper_that_explodes_pays_nothing_and_returns(camp):
    arena, (ana,) = camp(1, lich={"entityType": "CREEPER", "ai": True, "damageMultiplier": 0.01})
    match = begin(arena, [ana])
    ana.move_to(POST.shifted(2))
    arena.advance(70)
    ana.move_to(match.start)
    arena.advance(100)
    (gone, _), (back, _) = arena.timeline(Removed)[0], arena.timeline(EliteSpawned)[-1]
    assert (back - gone, match.outcome, ana.xp_gained("SWORDS")) == (100, None, 0)
    ana.hit(*arena.entities("CREEPER"))
    assert match.outcome is Outcome.VICTORY


def test_one_that_escapes_returns_and_another_boss_does_not(camp):
    arena, (ana,) = camp(1, {"custombosses/rat.yml": dweller(40.5, timeout=1)}, lich={"timeout": 1})
    begin(arena, [ana])
    arena.advance(1250)
    assert arena.entities("ZOMBIE") == []
    arena.advance(50)
    assert [it.name for it in arena.entities("ZOMBIE")] == ["Lich"]


def test_only_the_kills_that_are_still_wanted_return(camp):
    files = {"custombosses/rat.yml": dweller(40.5, 45.5, 50.5)}
    arena, (ana,) = camp(1, files, dungeonObjectives=["lich.yml", "filename=rat.yml:amount=2"])
    begin(arena, [ana])
    first, second, third = bosses(arena, "rat")
    ana.hit(first)
    arena.game.spawns.remove(second)
    arena.advance(100)
    (second,) = set(bosses(arena, "rat")) - {third}
    arena.game.spawns.remove(third)
    ana.hit(second)
    arena.advance(200)
    assert bosses(arena, "rat") == []


@pytest.mark.parametrize("place", [ELSEWHERE, POST.shifted(y=-200)])
def test_one_that_is_out_of_reach_is_fetched_back(camp, place):
    arena, (ana,) = camp(1, lich={"healthMultiplier": 100})
    begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    arena.game.bodies.teleport(lich, place)
    arena.advance(101)
    assert (bosses(arena, "lich"), lich.location) == ([lich], POST)


@pytest.mark.parametrize("killed", [True, False])
def test_in_another_world_it_counts_if_it_dies_and_goes_with_its_run_if_not(camp, killed):
    arena, (ana,) = camp(1)
    match = begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    arena.game.bodies.teleport(lich, ELSEWHERE)
    arena.send(Harmed(lich.id, 1000)) if killed else ana.command("em quit")
    assert (match.outcome, lich.present) == (Outcome.VICTORY if killed else Outcome.DEFEAT, False)


@pytest.mark.parametrize("ticks", [0, 60])
@pytest.mark.parametrize("text", [None, "isEnabled: false", boss(ai=False)])
def test_a_reload_cannot_take_an_objective_away(camp, ticks, text):
    arena, (ana,) = camp(1)
    match = enter(arena, [ana])
    arena.advance(ticks)
    files = crypt({"custombosses/lich.yml": text})
    arena.reload({name: it for name, it in files.items() if it})
    ana.command("em start")
    arena.advance(60)
    arena.game.spawns.remove(*bosses(arena, "lich"))
    arena.advance(100)
    ana.hit(*bosses(arena, "lich"))
    assert match.outcome is Outcome.VICTORY


def test_one_whose_spawn_is_always_cancelled_calls_the_run_off(camp):
    files = {"powers/shy.lua": power(on_spawn="context.event:cancel_event()")}
    arena, (ana,) = camp(1, files, lich={"powers": ["shy.lua"]})
    match = begin(arena, [ana])
    arena.advance(510)
    assert (match.state, match.outcome, ana.player.world) == (MatchState.CLOSED, None, "world")
    assert "lich.yml vanishes as soon as it appears" in heard(ana)
    assert [it.boss for it in arena.effects(EliteSpawned)].count("lich.yml") == 6


def test_a_middle_phase_counts_when_the_boss_dies(camp):
    files = {"custombosses/risen.yml": dweller(), "custombosses/last.yml": dweller()}
    lich = {"phases": ["risen.yml:0.6", "last.yml:0.3"]}
    arena, (ana,) = camp(1, files, lich=lich, dungeonObjectives=["risen.yml"])
    match = begin(arena, [ana])
    for _ in range(3):
        ana.hit(*bosses(arena, "lich"))
    assert match.outcome is Outcome.VICTORY


@pytest.mark.parametrize("call", ["once", "on combat", "mount", "script", "lua"])
def test_a_summon_counts_for_an_objective_that_has_no_post(camp, call):
    files = IMP | {"powers/call.lua": CALL}
    arena, (ana,) = camp(1, files, lich=CALLS[call], dungeonObjectives=["imp.yml"])
    match = begin(arena, [ana])
    arena.advance(150)
    ana.hit(*bosses(arena, "lich"), 5)
    arena.advance(2)
    ana.hit(*bosses(arena, "imp"))
    assert match.outcome is Outcome.VICTORY


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("amount", [1, 2])
def test_a_summon_that_was_culled_or_never_called_comes_by_itself(camp, call, amount):
    files, objectives = IMP | {"powers/call.lua": CALL}, [f"filename=imp.yml:amount={amount}"]
    arena, (ana,) = camp(1, files, lich=CALLS[call], dungeonObjectives=objectives)
    match = begin(arena, [ana])
    ana.hit(*bosses(arena, "lich"))
    for _ in range(amount):
        assert match.outcome is None
        arena.advance(101)
        ana.hit(bosses(arena, "imp")[0])
    assert match.outcome is Outcome.VICTORY


def test_a_summon_comes_by_itself_if_its_summoner_is_taken_to_another_world(camp):
    arena, (ana,) = camp(1, IMP, lich=CALLS["never"], dungeonObjectives=["imp.yml"])
    begin(arena, [ana])
    arena.game.bodies.teleport(*bosses(arena, "lich"), ELSEWHERE)
    arena.advance(200)
    assert [it.location for it in bosses(arena, "imp")] == [POST]


def test_a_spent_summons_is_made_up_while_its_summoner_lives(camp):
    objectives = ["filename=imp.yml:amount=2"]
    arena, (ana,) = camp(1, IMP, lich=CALLS["once"], dungeonObjectives=objectives)
    match = begin(arena, [ana])
    ana.hit(*bosses(arena, "lich"), 5)
    ana.hit(*bosses(arena, "imp"))
    arena.advance(100)
    ana.hit(*bosses(arena, "imp"))
    assert match.outcome is Outcome.VICTORY


def test_an_objective_that_nothing_spawns_is_warned_of_and_ends_the_run(camp):
    arena, (ana,) = camp(1, dungeonObjectives=["filename=rat.yml:amount=3"])
    match = begin(arena, [ana])
    assert "it asks for 1 more of rat.yml than spawn in 'crypt'" in arena.log[0]
    for rat in bosses(arena, "rat"):
        arena.advance(150)
        assert match.state is MatchState.ONGOING
        ana.hit(rat)
    arena.advance(100)
    assert (match.state, match.outcome) == (MatchState.CLOSED, None)
    assert "This run cannot be won" in heard(ana)
