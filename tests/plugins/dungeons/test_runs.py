"""An instance from its lobby to its close."""

import pytest

from mobwright import (
    CommandTyped,
    GameMode,
    Harmed,
    Item,
    ItemWorn,
    Joined,
    Location,
    MatchState,
    Moved,
    Outcome,
    PlayerInfo,
    Respawned,
    TeleportTried,
    Title,
)
from tests.plugins.dungeons.crypt import (
    LOBBY,
    START,
    begin,
    bosses,
    crypt,
    dweller,
    enter,
    heard,
    kill,
)


def test_bosses_appear_once_for_each_place_sixty_ticks_after_the_world(camp):
    stranger = dweller(50.5, instanced=False)
    arena, party = camp(1, {"custombosses/stranger.yml": stranger})
    enter(arena, party)
    arena.advance(58)
    assert arena.entities("ZOMBIE") == []
    arena.advance(1)
    places = sorted((it.world, it.x) for it in arena.entities("ZOMBIE"))
    assert places == [("crypt_1", 40.5), ("crypt_1", 45.5), ("crypt_1", 80.5)]


def test_the_countdown_takes_three_seconds_and_ends_at_the_start_location(camp):
    arena, (ana,) = camp(1)
    match = enter(arena, [ana])
    ana.command("em start")
    arena.advance(59)
    assert (match.state, ana.player.location) == (MatchState.STARTING, LOBBY)
    arena.advance(1)
    assert (match.state, ana.player.location) == (MatchState.ONGOING, START)
    assert [title.title for title in arena.effects(Title)] == ["&e3", "&e2", "&e1"]


def test_a_lobby_waits_for_its_minimum_and_repeats_the_hint_each_minute(camp):
    arena, (ana,) = camp(1, minPlayerCount=2)
    match = enter(arena, [ana])
    assert ana.command("em start") == ["Sorry, it takes 2 players, and you are 1."]
    arena.advance(1200)
    assert (match.state, heard(ana).count("/em start")) == (MatchState.WAITING, 2)


def test_falling_below_the_minimum_in_the_countdown_ends_it_with_no_outcome(camp):
    arena, (ana, ben) = camp(2, minPlayerCount=2)
    match = enter(arena, [ana, ben])
    ana.command("em start")
    ben.command("em quit")
    assert (match.state, match.outcome, ana.player.world) == (MatchState.CLOSED, None, "world")


@pytest.mark.parametrize(("size", "health"), [(1, 70), (2, 105), (3, 157.5), (5, 262.5)])
def test_the_start_sizes_and_fills_the_bosses_health_for_those_who_are_there(camp, size, health):
    arena, (ana,) = camp(1)
    enter(arena, [ana])
    arena.advance(60)
    (lich,) = bosses(arena, "lich")
    ana.hit(lich, 5)
    for place in range(1, size):
        arena.join(f"p{place}").command("em dungeon join crypt_1")
    ana.command("em start")
    arena.advance(60)
    assert (lich.health, lich.max_health) == (health, health)


def test_a_death_or_a_watcher_rescales_nothing_and_a_difficulty_multiplies_no_health(camp):
    arena, party = camp(3)
    enter(arena, party, "mythic")
    party[0].command("em start")
    arena.join("dan").command("em dungeon watch crypt_1")
    arena.advance(60)
    kill(arena, party[0])
    assert bosses(arena, "lich")[0].max_health == 157.5


def test_victory_needs_every_objective_heals_and_leaves_two_minutes_to_stay(camp):
    arena, (ana,) = camp(1, dungeonObjectives=["lich.yml", "FILENAME=rat.yml:Amount=2"])
    home = ana.player.location
    match = begin(arena, [ana])
    arena.send(Harmed(ana.id, 10))
    first, second = bosses(arena, "rat")
    ana.hit(first)
    ana.hit(*bosses(arena, "lich"))
    assert (match.outcome, "Slay rat: 1/2" in ana.command("em dungeon status")) == (None, True)
    arena.game.combat.hurt(second, 1000)
    assert (match.outcome, ana.health) == (Outcome.VICTORY, ana.player.max_health)
    arena.advance(2399)
    assert ana.player.world == "crypt_1"
    arena.advance(1)
    assert (match.state, ana.player.location) == (MatchState.CLOSED, home)


@pytest.mark.parametrize("objective", ["lich.yml", "risen.yml"])
def test_a_phase_boss_counts_by_its_first_file_or_its_last(camp, objective):
    files = {"custombosses/risen.yml": dweller()}
    keys = {"lich": {"phases": ["risen.yml:0.5"]}, "dungeonObjectives": [objective]}
    arena, (ana,) = camp(1, files, **keys)
    match = begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    ana.hit(lich)
    assert match.outcome is None
    ana.hit(lich)
    assert match.outcome is Outcome.VICTORY


def test_a_summoned_copy_is_no_objective_and_a_package_with_none_is_never_won(camp):
    arena, (ana,) = camp(1)
    match = begin(arena, [ana])
    (lich,) = bosses(arena, "lich")
    ana.hit(arena.game.spawns.boss(lich.boss, START, owner=lich))
    assert match.outcome is None
    arena, (ana,) = camp(1, dungeonObjectives=[])
    match = begin(arena, [ana])
    for elite in arena.entities("ZOMBIE"):
        ana.hit(elite)
    assert match.outcome is None


def test_the_fallen_watch_until_their_banner_is_hit_and_their_gear_wears(camp):
    arena, (ana, ben) = camp(2)
    begin(arena, [ana, ben])
    (banner,) = kill(arena, ana)
    arena.advance(1300)
    assert ana.player.game_mode is GameMode.SPECTATOR
    assert [worn.durability for worn in arena.effects(ItemWorn)] == [10] * 5
    ben.attack(banner)
    assert (ana.player.game_mode, ana.health) == (GameMode.SURVIVAL, 68)
    assert "ana: revivals left 2" in ana.command("em dungeon status")


@pytest.mark.parametrize(
    ("settings", "losses"),
    [
        ("", [5, 10, 10, 10, 10]),
        ("eliteItemsDurabilityLossMultiplier: 3", [15, 30, 30, 30, 30]),
        ("eliteItemsDurabilityLossOnlyOnDeath: false", []),
    ],
)
def test_unbreaking_and_the_settings_scale_the_wear_of_a_death(camp, settings, losses):
    arena, (ana, ben) = camp(2, {"ItemSettings.yml": settings})
    begin(arena, [ana, ben])
    ana.equip(Item("DIAMOND_SWORD", level=5, enchantments={"UNBREAKING": 4}))
    kill(arena, ana)
    assert [worn.durability for worn in arena.effects(ItemWorn)] == losses


@pytest.mark.parametrize("last", ["dies", "quits", "logs out"])
def test_with_nobody_standing_it_is_lost_and_the_fallen_go_home_alive(camp, last):
    arena, (ana, ben) = camp(2)
    home = ana.player.location
    match = begin(arena, [ana, ben])
    kill(arena, ana)
    arena.send(Respawned(ana.id, START))
    ways = {"dies": lambda: kill(arena, ben), "quits": lambda: ben.command("em quit")}
    ways.get(last, ben.leave)()
    assert (match.outcome, match.state) == (Outcome.DEFEAT, MatchState.CLOSED)
    assert (ana.player.fighting, ana.player.location) == (True, home)
    assert arena.entities("ZOMBIE") + arena.entities("INTERACTION") == []


def test_a_death_in_the_lobby_only_sends_the_player_home(camp):
    arena, (ana, ben) = camp(2)
    match = enter(arena, [ana, ben])
    assert kill(arena, ana) == []
    arena.advance(1)
    assert (match.roster, ana.player.fighting, ana.player.world) == ([ben.player], True, "world")


def test_without_spectators_the_dead_leave_and_nobody_may_watch(camp):
    arena, (ana, ben) = camp(2, {"dungeons.yml": "allowSpectatorsInInstancedContent: false"})
    begin(arena, [ana, ben])
    assert kill(arena, ana) == []
    arena.advance(1)
    assert ana.command("em dungeon watch crypt_1") == ["Sorry, this server allows no spectators."]
    assert (ana.player.fighting, ana.player.world) == (True, "world")


def test_one_who_quits_a_started_run_can_come_back_only_to_watch(camp):
    arena, (ana, ben) = camp(2)
    begin(arena, [ana, ben])
    ana.command("em quit")
    ana.command("em party leave")
    assert "takes no more players" in ana.command("em dungeon join crypt_1")[0]
    ana.command("em dungeon watch crypt_1")
    ben.command("em quit")
    assert (ana.player.game_mode, ana.player.world) == (GameMode.SURVIVAL, "world")


def test_a_watcher_who_logs_out_comes_back_at_home_and_in_survival(camp):
    arena, (ana,) = camp(1)
    match = begin(arena, [ana])
    ben = arena.join("ben")
    home = ben.player.location
    ben.command("em dungeon watch crypt_1")
    ben.leave()
    info = PlayerInfo("ben", location=START, game_mode=GameMode.SPECTATOR)
    arena.send(Joined(info))
    back = arena.game.world.entity(info.id)
    assert (match.watchers, back.location, back.game_mode) == ([], home, GameMode.SURVIVAL)


def test_a_run_outlasts_a_reload_that_disables_its_package(camp):
    arena, (ana,) = camp(1)
    match = begin(arena, [ana])
    arena.reload(crypt(isEnabled=False))
    ana.hit(*bosses(arena, "lich"))
    ana.command("em quit")
    assert (match.outcome, ana.player.world) == (Outcome.VICTORY, "world")
    assert "there is no dungeon named crypt" in ana.command("em dungeon enter crypt")[0]


def test_a_member_found_outside_is_put_back_and_an_outsider_is_put_out(camp):
    arena, (ana,) = camp(1)
    begin(arena, [ana])
    ben, admin = arena.join("ben"), arena.join("admin", operator=True)
    arena.send(Moved(ana.id, arena.at((0, 0, 0))))
    ben.move_to(START)
    admin.move_to(START)
    assert [it.player.world for it in (ana, ben, admin)] == ["crypt_1", "world", "crypt_1"]
    ana.command("em quit")
    arena.advance(601)
    assert (admin.player.world, arena.worlds.copies) == ("world", [])


@pytest.mark.parametrize(
    ("permissions", "world", "x"),
    [
        ((), "crypt_1", 20.5),
        (["elitemobs.instanced.teleport.within"], "crypt_1", 9),
        (["elitemobs.instanced.teleport.within"], "world", 20.5),
    ],
)
def test_a_member_may_teleport_only_within_and_by_permission(camp, permissions, world, x):
    arena, _ = camp(0)
    ana = arena.join("ana", permissions=permissions)
    begin(arena, [ana])
    arena.send(TeleportTried(ana.id, Location(world, 9, 64, 0)))
    assert (ana.player.world, ana.player.x) == ("crypt_1", x)


@pytest.mark.parametrize("how", ["logout", "crash"])
def test_one_whom_the_server_saved_inside_comes_home_at_their_next_login(camp, how):
    arena, (ana, ben) = camp(2)
    home = ana.player.location
    begin(arena, [ana, ben])
    if how == "logout":
        ana.leave()
    else:
        arena = arena.restart(crash=True)
    ana = arena.join("ana", at=START)
    assert (ana.player.location, arena.game.matches.of(ana.player)) == (home, None)
    arena.advance(1)
    ana.leave()
    assert arena.join("ana", at=(50, 0, 0)).player.x == 50.5


def test_one_who_logs_out_again_before_the_teleport_home_is_still_owed_it(camp):
    arena, (ana, ben) = camp(2)
    home = ana.player.location
    begin(arena, [ana, ben])
    ana.leave()
    arena.join("ana", at=START).leave()
    assert arena.join("ana", at=START).player.location == home


def test_a_step_reported_in_the_tick_of_a_teleport_home_does_not_undo_it(camp):
    arena, (ana, ben) = camp(2)
    home = ana.player.location
    begin(arena, [ana, ben])
    arena.send(CommandTyped(ana.id, "em quit"), Moved(ana.id, START.shifted(x=1)))
    assert ana.player.location == home


@pytest.mark.parametrize(
    ("level", "offered"), [(1, [5]), (7, [5, 10]), (42, [37, 42, 47]), (198, [193, 198])]
)
def test_a_dynamic_dungeon_offers_levels_around_the_players_own(camp, level, offered):
    arena, _ = camp(0, contentType="DYNAMIC_DUNGEON", contentLevel=-1)
    ana = arena.join("ana", level=level)
    ana.command("em dungeontp crypt")
    assert [entry.label for entry in ana.menu.entries] == [f"&aLevel {it}" for it in offered]
    assert "your levels to choose from" in ana.command("em dungeon enter crypt hard 90")[0]


def test_the_chosen_level_is_in_the_ready_check_and_is_every_bosses_and_the_base_of_sync(camp):
    difficulties = [{"name": "hard", "levelSync": "-10"}]
    keys = {"contentType": "DYNAMIC_DUNGEON", "contentLevel": -1, "difficulties": difficulties}
    arena, (ana, ben) = camp(2, **keys)
    ana.command("em dungeontp crypt")
    ana.choose("Level 30")
    ana.choose("hard")
    ben.choose("Ready")
    arena.advance(80)
    assert "ana wants to enter Crypt (hard, level 30)." in heard(ben)
    assert {elite.level for elite in arena.entities("ZOMBIE")} == {30}
    assert "Level sync 20, which changes no damage" in ben.command("em dungeon status")


def test_elsewhere_a_dynamic_boss_takes_the_level_of_the_first_admitted(camp):
    arena, (ana,) = camp(1, lich={"level": "dynamic"})
    enter(arena, [ana])
    arena.join("ben", level=60).command("em dungeon join crypt_1")
    arena.advance(60)
    assert bosses(arena, "lich")[0].level == 25
