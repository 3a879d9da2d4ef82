import attrs
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mobwright import Item, LeaderboardRow, Message, RefusedError, stored
from mobwright.storage import Database, tables
from mobwright.storage.grants import GrantsWanted
from tests.storage.servers import Payroll, Server, Wages

AWKWARD_NAMES = [
    "O'Neil\"",
    "100%",
    "&cred",
    "[red]x",
    "x'; DROP TABLE mobwright_players;--",
    "Zoë🔥",
]


def found(server, ask, *arguments, **options):
    answers = []
    ask(*arguments, answers.append, **options)
    server.run_until(lambda: answers)
    return answers[0]


def owed(server, player, delivered, after=0):
    server.settle()
    server.database.request(GrantsWanted(player.id, delivered, after))
    assert server.database.wait(60)
    return [(it.number, it.item.name) for it in server.database.answers()[0].grants]


def test_what_was_paid_is_there_after_a_restart(place):
    with Server(place) as server:
        server.pay(server.join("ana"), times=3)
    assert place.audit() == 3


def test_a_player_is_known_by_uuid_through_a_change_of_name(place):
    with Server(place) as server:
        server.pay(server.join("ana", id="one"), times=2)
    with Server(place) as server:
        renamed, namesake = server.join("anna", id="one"), server.join("ana", id="two")
        wages = [server.game.profiles.get(it, Wages) for it in (renamed, namesake)]
    assert wages == [Wages(2), Wages(0)]


def test_a_player_who_comes_straight_back_has_their_last_payment(place):
    with Server(place) as server:
        for _ in range(10):
            ana = server.join("ana")
            server.pay(ana)
            server.leave(ana)
    assert place.audit() == 10


def test_nothing_can_be_earned_before_the_profile_has_loaded(place):
    with Server(place) as server:
        ana = server.arrive("ana")
        with pytest.raises(RefusedError, match="has not been loaded"):
            server.game.profiles.put(ana, Wages(1))


def test_an_older_record_is_upgraded_step_by_step(place):
    @stored("wages", lambda old: {"days": old["payments"]}, lambda old: {"hours": 8 * old["days"]})
    @attrs.frozen
    class Hours:
        hours: int = 0

    with Server(place) as server:
        server.pay(server.join("ana"), times=3)
    with Server(place) as server:
        assert server.game.profiles.get(server.join("ana"), Hours) == Hours(24)


@pytest.mark.parametrize(
    ("version", "data"), [(2, '{"payments":5}'), (1, '{"payments":'), (1, '{"payments":"many"}')]
)
def test_a_record_that_cannot_be_read_is_never_replaced(place, version, data):
    with Server(place) as server:
        server.pay(server.join("ana"))
    wages = "kind = 'wages'"
    place.sql(
        f"UPDATE mobwright_records SET version = :v, data = :d WHERE {wages}", v=version, d=data
    )
    with Server(place) as server:
        ana = server.join("ana")
        with pytest.raises(RefusedError):
            server.game.profiles.put(ana, Wages(1))
        server.game.items.refund_coins(ana, 1)
        server.settle()
        assert server.has_logged("ana's wages data cannot be read, and is left as it is")
    assert place.sql(f"SELECT version, data FROM mobwright_records WHERE {wages}") == [
        (version, data)
    ]


def test_data_that_no_plugin_reads_is_kept(place):
    with Server(place) as server:
        server.pay(server.join("ana"), times=2)
    with Server(place) as server:
        server.game.items.refund_coins(server.join("ana"), 5)
    with Server(place) as server:
        ana = server.join("ana")
        assert (server.game.profiles.get(ana, Wages), server.game.items.coins(ana)) == (
            Wages(2),
            25,
        )


def test_offline_players_are_found_and_ranked(place):
    with Server(place) as server:
        for name, times in (("Ana", 1), ("Ben", 3), ("Cleo", 2)):
            server.pay(server.join(name, id=name.lower()), times)
    with Server(place) as server:
        profiles = server.game.profiles
        assert found(server, profiles.look_up, "bEN", Wages) == ("Ben", Wages(3))
        assert found(server, profiles.look_up, "Dan", Wages) is None
        assert found(server, profiles.rank, Wages, "payments", skip=1) == (
            LeaderboardRow("cleo", "Cleo", 2),
            LeaderboardRow("ana", "Ana", 1),
        )


def test_names_stay_text_in_queries(place):
    with Server(place) as server:
        for times, name in enumerate(AWKWARD_NAMES, 1):
            server.pay(server.join(name), times)
            found(server, server.game.archive.open, Payroll, name)
            server.game.archive.put(Payroll(times), name)
    with Server(place) as server:
        game = server.game
        for times, name in enumerate(AWKWARD_NAMES, 1):
            assert found(server, game.profiles.look_up, name, Wages) == (name, Wages(times))
            assert found(server, game.archive.open, Payroll, name) == Payroll(times)
        assert found(server, game.profiles.look_up, "%", Wages) is None


def test_each_server_has_pages_of_its_own_and_shares_the_players(place):
    with Server(place, server="north") as north:
        north.pay(north.join("ana"), times=2)
    with Server(place, server="south") as south:
        ana = south.join("ana")
        assert south.game.profiles.get(ana, Wages) == Wages(2)
        assert south.game.archive.get(Payroll) == Payroll(0)


def test_a_second_server_waits_until_the_first_lets_go(place):
    with Server(place) as first, Server(place) as second:
        here = first.join("ana")
        there = second.arrive("ana")
        assert not second.database.wait(0.3)
        first.pay(here, times=4)
        first.leave(here)
        second.run_until(lambda: second.game.profiles.is_loaded(there))
        assert second.game.profiles.get(there, Wages) == Wages(4)


def test_a_server_that_was_taken_for_dead_overwrites_nothing(place):
    # The first beats too seldom for the second's patience, as if it had hung.
    hung = Server(place, server="hung", patience_seconds=10_000)
    with hung, Server(place, patience_seconds=0.2) as second:
        stale = hung.join("ana")
        second.pay(second.join("ana"), times=5)
        second.settle()
        hung.pay(stale)
        assert hung.database.wait(60)
        told = [it.text for it in hung.step() if isinstance(it, Message)]
        assert "Another server has taken over" in told[0]
        assert hung.has_logged("has not overwritten their wages, coins data")
        assert not hung.game.profiles.is_loaded(stale)
    assert place.audit() == 5
    set_aside = place.sql("SELECT data FROM mobwright_set_aside WHERE kind = 'wages'")
    assert set_aside == [('{"payments":1}',)]


def test_a_grant_is_owed_until_it_has_been_delivered(place):
    with Server(place) as server:
        ana = server.join("ana")
        server.pay(ana, times=3)
        assert owed(server, ana, delivered=2) == [(3, "payment 3")]
        assert owed(server, ana, delivered=3) == []
        server.pay(ana)
        assert owed(server, ana, delivered=0) == [(4, "payment 4")]


def test_grants_are_numbered_past_what_the_server_has_already_had(place):
    with Server(place) as server:
        ana = server.join("ana")
        assert owed(server, ana, delivered=40) == []
        server.game.items.grant(ana, Item("PAPER", name="after a restore"))
        assert owed(server, ana, delivered=40) == [(41, "after a restore")]


def test_the_migrations_lead_to_the_declared_tables(place):
    options = {"version_table": tables.VERSION_TABLE, "compare_type": False}
    with Database(place.state, place.url) as database, database.site.transaction() as db:
        assert compare_metadata(MigrationContext.configure(db, opts=options), tables.metadata) == []


def test_grants_that_are_known_are_not_read_again(place):
    with Server(place) as server:
        server.pay(ana := server.join("ana"), times=3)
        assert [number for number, _ in owed(server, ana, 0, after=2)] == [3]
        assert [number for number, _ in owed(server, ana, 0)] == [1, 2, 3]


@pytest.mark.parametrize("damaged", ['{"mater', "[]", '{"amount": 3}'])
def test_a_grant_that_cannot_be_read_is_reported_and_holds_nothing_up(on_sqlite, damaged):
    with Server(on_sqlite) as server:
        server.pay(ana := server.join("ana"), times=2)
        server.settle()
        with server.database.site.transaction() as db:
            db.execute(tables.grants.update().filter_by(number=1).values(item=damaged))
        server.database.request(GrantsWanted(ana.id))
        assert server.database.wait(10)
        found, report = server.database.answers()
    assert [it.number for it in found.grants] == [2]
    assert report.message.endswith(f"cannot be read, and is passed over: {damaged}")
