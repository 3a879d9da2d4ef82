"""The ready check, and every way in which an entry can fail."""

import pytest

from mobwright import (
    CopyWanted,
    DeletionWanted,
    GameMode,
    GameModeChanged,
    MatchState,
    Protections,
    hookimpl,
)
from tests.plugins.dungeons.crypt import (
    LOBBY,
    Unanswering,
    begin,
    crypt,
    enter,
    gather,
    heard,
    kill,
    teleports,
)

ENTER = "em dungeon enter crypt hard"


class Doorman:
    """Notes the events in their order, cancels one, and can take a permission away."""

    def __init__(self):
        self.seen, self.vetoed, self.denied, self.meddle = [], None, None, None

    def _see(self, name, event=None):
        self.seen.append(name)
        if name == self.vetoed:
            event.cancel()

    @hookimpl
    def before_world_copy(self, copy):
        self._see(f"copy {copy.blueprint.world} as {copy.world} for {copy.package.id}", copy)

    @hookimpl
    def before_match_open(self, opening):
        if opening.match.dungeon:
            self._see("open", opening)

    @hookimpl
    def before_match_join(self, admission):
        self._see(f"ask {admission.player.name}", admission)
        if self.meddle:
            self.meddle()

    @hookimpl
    def after_match_join(self, player):
        self._see(f"joined {player.name}")

    @hookimpl
    def after_match_start(self):
        self._see("start")

    @hookimpl
    def after_match_end(self, match):
        self._see(f"end {match.outcome}")

    @hookimpl
    def after_match_leave(self, player):
        self._see(f"left {player.name}")

    @hookimpl
    def after_match_close(self):
        self._see("close")

    @hookimpl
    def after_world_delete(self, world):
        self._see(f"deleted {world}")

    @hookimpl
    def has_permission(self, player, permission):
        return player.name != self.denied if permission == "crypt.key" else None


class Scene:
    """Ana, Ben and Cleo before the crypt, whose copy takes ten ticks."""

    def __init__(self, camp, **keys):
        self.doorman = Doorman()
        self.arena, self.party = camp(3, plugins=[self.doorman], permission="crypt.key", **keys)
        self.ana, self.ben, self.cleo = self.party
        self.arena.worlds.delay_ticks = 10

    def ask(self, command=ENTER):
        self.ana.command(command)

    def agree(self):
        self.ben.choose("Ready")
        self.cleo.choose("Ready")

    def deny(self):
        self.doorman.denied = "cleo"

    def die(self):
        self.arena.game.combat.hurt(self.cleo.player, 10_000)

    def spectate(self):
        self.arena.send(GameModeChanged(self.cleo.id, GameMode.SPECTATOR))

    def play_elsewhere(self):
        matches = self.arena.game.matches
        matches.admit(matches.open("elsewhere"), [self.cleo.player])

    def log_out(self):
        self.cleo.leave()

    def leave_party(self):
        self.cleo.command("em party leave")

    def grow(self):
        dan = self.arena.join("dan")
        self.ben.command("em party invite dan")
        dan.command("em party accept")

    def assert_nobody_moved(self, reason, worlds=()):
        arena = self.arena
        arena.advance(620)
        assert reason in heard(self.ana)
        assert [teleports(arena, it) for it in self.party] == [[], [], []]
        assert [arena.game.matches.of(it.player) for it in self.party[:2]] == [None, None]
        assert arena.worlds.copies == list(worlds)


def test_the_initiator_is_ready_and_no_world_is_prepared_until_the_others_accept(camp):
    scene = Scene(camp)
    scene.ask()
    scene.ben.choose("Ready")
    scene.ben.choose("Ready")
    assert "ana wants to enter Crypt (hard)." in heard(scene.cleo)
    assert scene.arena.effects(CopyWanted) == []
    scene.cleo.choose("Ready")
    scene.arena.advance(11)
    assert [teleports(scene.arena, it) for it in scene.party] == [[], [], []]
    scene.arena.advance(1)
    assert [teleports(scene.arena, it) for it in scene.party] == [[LOBBY]] * 3


def test_events_come_in_their_order_and_a_party_of_one_skips_the_check(camp):
    doorman = Doorman()
    arena, (ana,) = camp(1, plugins=[doorman])
    begin(arena, [ana])
    kill(arena, ana)
    arena.advance(601)
    assert doorman.seen == [
        "copy crypt as crypt_1 for crypt.yml",
        "open",
        "ask ana",
        "joined ana",
        "start",
        "end defeat",
        "left ana",
        "close",
        "deleted crypt_1",
    ]


def test_all_are_asked_before_any_has_joined(camp):
    doorman = Doorman()
    enter(*camp(2, plugins=[doorman]))
    assert doorman.seen[2:] == ["ask ana", "ask ben", "joined ana", "joined ben"]


@pytest.mark.parametrize("moment", ["before the request", "while waiting", "while launching"])
@pytest.mark.parametrize(
    ("mishap", "reason"),
    [
        (Scene.deny, "cleo lacks the permission crypt.key"),
        (Scene.die, "cleo is dead or a spectator"),
        (Scene.spectate, "cleo is dead or a spectator"),
        (Scene.play_elsewhere, "cleo is already in an instance"),
    ],
)
def test_one_unfit_member_keeps_everyone_out(camp, mishap, reason, moment):
    scene = Scene(camp)
    steps = {
        "before the request": (mishap, Scene.ask),
        "while waiting": (Scene.ask, mishap, Scene.agree),
        "while launching": (Scene.ask, Scene.agree, mishap),
    }
    for step in steps[moment]:
        step(scene)
    scene.assert_nobody_moved(reason)


@pytest.mark.parametrize("launching", [False, True])
@pytest.mark.parametrize("change", [Scene.log_out, Scene.leave_party, Scene.grow])
def test_a_change_of_roster_moves_nobody(camp, change, launching):
    scene = Scene(camp)
    scene.ask()
    if launching:
        scene.agree()
    change(scene)
    assert "Nobody enters: the party has changed." in heard(scene.ana)
    scene.assert_nobody_moved("the party has changed")


@pytest.mark.parametrize("who", ["ana", "ben", "cleo"])
def test_anyone_may_decline_even_when_ready(camp, who):
    scene = Scene(camp)
    scene.ask()
    scene.ben.choose("Ready")
    getattr(scene, who).command(scene.ben.menu.entries[1].command)
    scene.assert_nobody_moved(f"{who} declined")


@pytest.mark.parametrize(("waited", "in_time"), [(597, True), (598, False)])
def test_an_answer_at_thirty_seconds_is_too_late(camp, waited, in_time):
    scene = Scene(camp)
    scene.ask()
    scene.arena.advance(waited)
    scene.agree()
    assert bool(scene.arena.effects(CopyWanted)) is in_time
    if not in_time:
        scene.assert_nobody_moved("cleo did not answer")


def test_a_wrong_or_stale_token_an_outsider_and_a_late_answer_change_nothing(camp):
    scene = Scene(camp)
    scene.ask()
    stale = scene.ben.menu.entries[0].command
    scene.ben.choose("Decline")
    scene.ask()
    decline = scene.ben.menu.entries[1].command
    answers = [scene.ben.command(stale), scene.arena.join("dan").command(decline)]
    scene.agree()
    answers.append(scene.ben.command(decline))
    scene.arena.advance(12)
    assert answers == [["Sorry, you have no pending ready check."]] * 3
    assert scene.ben.player.location == LOBBY


@pytest.mark.parametrize("launching", [False, True])
def test_a_second_request_is_refused_and_the_first_goes_on(camp, launching):
    scene = Scene(camp)
    scene.ask()
    if launching:
        scene.agree()
    assert "already on its way" in scene.ben.command("em dungeon enter crypt mythic")[0]
    if not launching:
        scene.agree()
    scene.arena.advance(12)
    assert scene.arena.game.matches.of(scene.ben.player).dungeon.difficulty.name == "hard"
    assert scene.arena.worlds.copies == ["crypt_1"]


@pytest.mark.parametrize(
    ("command", "keys", "reason"),
    [
        ("em dungeon enter tomb", {}, "there is no dungeon named tomb"),
        ("em dungeon enter crypt", {"isEnabled": False}, "there is no dungeon named crypt"),
        ("em dungeon enter crypt easy", {}, "this dungeon has normal, hard, mythic"),
        (ENTER, {"maxPlayerCount": 2}, "there is room for 2, and you are 3"),
        (ENTER, {"contentLevel": 36}, "needs combat level 26, and ana has 25"),
    ],
)
def test_a_request_that_cannot_be_met_moves_nobody(camp, command, keys, reason):
    scene = Scene(camp, **keys)
    scene.ask(command)
    scene.assert_nobody_moved(reason)


@pytest.mark.parametrize(("level", "settings"), [(35, ""), (90, "entryLevelMargin: -1")])
def test_a_player_ten_levels_below_may_enter_and_the_margin_is_a_setting(camp, level, settings):
    assert enter(*camp(1, {"dungeons.yml": settings}, contentLevel=level))


def test_a_member_whose_data_has_not_loaded_keeps_everyone_out(make_arena):
    arena = make_arena(crypt(), storage=Unanswering())
    ana, _ = gather(arena, 2)
    assert ana.command(ENTER) == ["Sorry, ana's data has not loaded."]
    assert arena.effects(CopyWanted) == []


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"startLocation": "crypt,high,up"}, "has no valid startLocation"),
        ({"dungeonObjectives": ["clearpercentage=0.5"]}, "has an objective that cannot be read"),
        ({"dungeonObjectives": ["filename=lich.yml:amount=0"]}, "an objective that cannot be read"),
        ({"dungeonObjectives": ["ghoul.yml"]}, "lacks ghoul.yml"),
    ],
)
def test_an_invalid_definition_moves_nobody(camp, keys, reason):
    scene = Scene(camp, **keys)
    scene.ask()
    scene.agree()
    scene.assert_nobody_moved(reason)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("copy crypt as crypt_1 for crypt.yml", "a plugin has forbidden the new instance"),
        ("open", "a plugin has forbidden the new match"),
        ("ask ben", "a plugin forbade the entry"),
    ],
)
def test_a_veto_moves_nobody_and_is_the_last_of_the_entry(camp, event, reason):
    scene = Scene(camp)
    scene.doorman.vetoed = event
    scene.ask()
    scene.agree()
    scene.assert_nobody_moved(reason)
    after = scene.doorman.seen[scene.doorman.seen.index(event) + 1 :]
    assert set(after) <= {"close", "deleted crypt_1"}


def test_everyone_is_checked_again_after_the_listeners(camp):
    scene = Scene(camp)
    scene.doorman.meddle = scene.deny
    scene.ask()
    scene.agree()
    scene.assert_nobody_moved("cleo lacks the permission")


def test_a_copy_that_fails_moves_nobody_and_is_named(camp):
    scene = Scene(camp)
    scene.arena.worlds.copy_failure = "there is no world_blueprints/crypt"
    scene.ask()
    scene.agree()
    scene.assert_nobody_moved("the world crypt could not be made")
    assert "crypt_1 could not be made: there is no world_blueprints/crypt" in scene.arena.log


@pytest.mark.parametrize("launching", [False, True])
def test_a_shutdown_moves_nobody_and_leaves_no_world(camp, launching):
    scene = Scene(camp)
    scene.ask()
    if launching:
        scene.agree()
    scene.arena.restart()
    assert "Nobody enters: the server is stopping." in heard(scene.ben)
    assert [teleports(scene.arena, it) for it in scene.party] == [[], [], []]
    assert scene.arena.effects(DeletionWanted) == [DeletionWanted("crypt_1")] * launching


@pytest.mark.parametrize(
    ("command", "reason"),
    [("em start", "takes no more players"), ("em quit", "takes no more players"), (None, "room")],
)
def test_an_instance_that_starts_closes_or_fills_meanwhile_takes_none_of_them(
    camp, command, reason
):
    scene = Scene(camp, maxPlayerCount=4)
    dan, eve = scene.arena.join("dan"), scene.arena.join("eve")
    dan.command(ENTER)
    scene.arena.advance(12)
    scene.ask("em dungeon join crypt_1")
    if command:
        dan.command(command)
    else:
        eve.command("em dungeon join crypt_1")
    scene.agree()
    scene.assert_nobody_moved(reason, [] if command == "em quit" else ["crypt_1"])


def test_an_enchantment_challenge_is_entered_alone_and_is_not_listed(camp):
    arena, (ana, ben) = camp(2, enchantmentChallenge=True)
    assert enter(arena, [ana]).roster == [ana.player]
    ben.command("em dungeontp")
    assert "Crypt" not in [entry.label for entry in ben.menu.entries]


def test_the_browser_opens_joins_and_watches(camp):
    arena, (ana,) = camp(1)
    ben, cleo = arena.join("ben"), arena.join("cleo")
    ana.command("em")
    for label in ("Dungeons", "Crypt", "New instance: mythic"):
        ana.choose(label)
    arena.advance(2)
    ben.command("em dungeontp crypt.yml")
    ben.choose("Join Crypt (mythic), 1/5")
    ana.command("em start")
    cleo.command("em dungeontp crypt")
    cleo.choose("Watch Crypt (mythic)")
    match = arena.game.matches.of(ana.player)
    assert (match.state, match.roster) == (MatchState.STARTING, [ana.player, ben.player])
    assert (match.watchers, cleo.player.game_mode) == ([cleo.player], GameMode.SPECTATOR)


def test_a_difficulty_may_have_any_name_and_a_package_any_number_of_them(camp):
    names = ["&cVery Hard", "a", "b", "c", "d"]
    arena, party = camp(1, difficulties=[{"name": name} for name in names])
    party[0].command("em dungeontp crypt")
    assert len(party[0].menu.entries) == 5
    assert enter(arena, party, "very_hard").dungeon.difficulty.name == "&cVery Hard"


def test_the_driver_is_told_the_blueprint_and_its_protections(camp):
    arena, party = camp(1, dungeonConfigFolderName="tombs", allowElytra=True)
    enter(arena, party)
    (wanted,) = arena.effects(CopyWanted)
    assert (wanted.world, wanted.blueprint.folder) == ("crypt_1", "tombs")
    assert wanted.blueprint.protections == Protections(elytra=True)
