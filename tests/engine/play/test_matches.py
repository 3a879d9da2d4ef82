import pytest

from mobwright import (
    Content,
    Host,
    Joined,
    Left,
    Location,
    MatchState,
    Outcome,
    PlayerInfo,
    RefusedError,
    hookimpl,
)

START = Location("crypt", 10.5, 64, 0.5)


class Usher:
    def __init__(self):
        self.seen, self.banned = [], None

    @hookimpl
    def before_match_join(self, admission):
        if admission.player.name == self.banned:
            admission.cancel()

    @hookimpl
    def after_match_join(self, player):
        self.seen.append(f"join {player.name}")

    @hookimpl
    def after_match_start(self):
        self.seen.append("start")

    @hookimpl
    def after_match_end(self, match):
        self.seen.append(f"end {match.outcome}")

    @hookimpl
    def after_match_leave(self, player):
        self.seen.append(f"leave {player.name}")

    @hookimpl
    def after_match_close(self):
        self.seen.append("close")


@pytest.fixture
def lobby():
    usher = Usher()
    host = Host(Content.bundled(), plugins=[usher])
    host.step([Joined(PlayerInfo("ana")), Joined(PlayerInfo("ben"))])
    match = host.game.matches.open("crypt", start=START, managed=True)
    return host, usher, match, host.game.world.players()


def test_a_match_counts_down_is_won_and_sends_everyone_back(lobby):
    host, usher, match, party = lobby
    game, home = host.game, party[0].location
    golem = game.spawns.boss(game.content.boss("training_golem"), START)
    pig = game.spawns.entity("PIG", START)
    assert game.matches.admit(match, party)
    game.matches.start(match, countdown_ticks=2, objective=golem)
    host.step()
    assert (match.state, party[0].location) == (MatchState.STARTING, home)
    host.step()
    assert (match.state, party[0].location) == (MatchState.ONGOING, START)
    game.combat.hit(party[0], golem, 100)
    game.matches.close(match)
    assert usher.seen == [
        "join ana",
        "join ben",
        "start",
        "end victory",
        "leave ana",
        "leave ben",
        "close",
    ]
    assert (party[0].location, pig.present, game.world.exists("crypt")) == (home, False, False)


def test_one_refusal_turns_the_whole_group_away(lobby):
    host, usher, match, party = lobby
    usher.banned = "ben"
    assert not host.game.matches.admit(match, party)
    assert (match.roster, usher.seen) == ([], [])


def test_a_player_is_in_one_match_and_a_world_holds_one(lobby):
    host, _, match, party = lobby
    matches = host.game.matches
    assert matches.admit(match, party[:1])
    assert not matches.admit(matches.open("tower"), party)
    with pytest.raises(RefusedError, match="already holds a match"):
        matches.open("crypt")


def test_a_match_is_lost_when_nobody_is_left_alive(lobby):
    host, _, match, (ana, ben) = lobby
    host.game.matches.admit(match, [ana, ben])
    host.game.matches.start(match)
    host.game.combat.hurt(ana, 100)
    host.step()
    assert match.outcome is None
    host.step([Left(ben.id)])
    assert match.outcome is Outcome.DEFEAT


def test_a_revived_player_is_back_at_full_health(lobby):
    host, _, _, (ana, _) = lobby
    host.game.combat.hurt(ana, 100)
    host.game.players.revive(ana, START)
    assert (ana.alive, ana.health, ana.location) == (True, 20, START)


def test_in_practice_nobody_falls_below_one(make_arena):
    arena = make_arena(practice=True)
    golem, ana = arena.spawn("training_golem"), arena.join("ana")
    ana.hit(golem, 1000)
    arena.game.combat.hurt(ana.player, 1000)
    assert (golem.health, ana.health) == (1, 1)


@pytest.mark.parametrize("countdown_first", [False, True])
def test_a_match_whose_objective_died_early_is_won_as_it_starts(lobby, countdown_first):
    host, usher, match, party = lobby
    game = host.game
    golem = game.spawns.boss(game.content.boss("training_golem"), START)
    game.matches.admit(match, party)
    steps = [lambda: game.combat.hurt(golem, 1000), lambda: game.matches.start(match, 1, golem)]
    for step in reversed(steps) if countdown_first else steps:
        step()
    assert match.outcome is None
    host.step()
    assert usher.seen[-2:] == ["start", "end victory"]


def test_a_matchs_objective_that_vanishes_returns_and_can_be_slain(lobby):
    host, _, match, party = lobby
    game = host.game
    golem = game.spawns.boss(game.content.boss("training_golem"), START, level=3)
    game.matches.admit(match, party)
    game.matches.start(match, objective=golem)
    game.spawns.remove(golem)
    for _ in range(100):
        assert match.objective is golem
        host.step()
    assert (match.objective.alive, match.objective.level) == (True, 3)
    game.combat.hurt(match.objective, 1000)
    assert match.outcome is Outcome.VICTORY
