"""A host on a real database, whose players are paid in a way that is easy to audit."""

import contextlib
import time

import attrs
from sqlalchemy import text

from mobwright import Content, Host, Item, Joined, Left, Log, PlayerInfo, SaveConfirmed, stored
from mobwright.storage import Database
from mobwright.storage.grants import GrantsWanted
from mobwright.storage.site import Site

PATIENCE_SECONDS = 60


@stored("wages")
@attrs.frozen
class Wages:
    payments: int = 0

    @property
    def scores(self):
        return {"payments": self.payments}


@stored("payroll")
@attrs.frozen
class Payroll:
    payments: int = 0


@attrs.frozen
class Place:
    """Where the data is."""

    state: object
    url: str = ""

    @property
    def options(self):
        """For a shell command."""
        data = self.state.with_name(f"{self.state.name} data")
        data.mkdir(exist_ok=True)
        (data / "mobwright.yml").write_text(f"database:\n  url: '{self.url}'\n")
        return "--state", self.state, "--data", data

    def sql(self, statement, **values):
        with contextlib.closing(Site(self.state, self.url)) as site, site.transaction() as db:
            result = db.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def audit(self, name="ana"):
        """How many payments are stored, after seeing that each is there whole and once."""
        with Server(self) as server:
            player = server.join(name)
            payments = server.game.profiles.get(player, Wages).payments
            assert server.game.items.coins(player) == 10 * payments
            assert server.game.archive.get(Payroll).payments == payments
            server.database.request(GrantsWanted(player.id))
            assert server.database.wait(PATIENCE_SECONDS)
            (found,) = server.database.answers()
        assert [grant.item.name for grant in found.grants] == [
            f"payment {number}" for number in range(1, payments + 1)
        ]
        return payments


class Server:
    def __init__(self, place, plugins=(), **options):
        self.database = Database(place.state, place.url, **options)
        self.log = []
        self.confirmed_payments = 0
        self._payments_by_save = {}
        self.host = Host(Content.bundled(), installed=False, plugins=plugins, storage=self)
        self.game = self.host.game
        self.game.archive.open(Payroll)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.host.close()
        self.database.close()

    def request(self, request):
        for records in getattr(request, "records", {}).values():
            if "wages" in records:
                self._payments_by_save[request.number] = records["wages"].data["payments"]
        self.database.request(request)

    def answers(self):
        answers = self.database.answers()
        for answer in answers:
            if isinstance(answer, SaveConfirmed) and answer.number in self._payments_by_save:
                self.confirmed_payments = self._payments_by_save[answer.number]
        return answers

    def step(self, *inputs):
        effects = self.host.step(inputs)
        self.log += (effect.message for effect in effects if isinstance(effect, Log))
        return effects

    def run_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.log
            time.sleep(0.002)
            self.step()

    def settle(self):
        self.step()
        assert self.database.wait(PATIENCE_SECONDS), self.log
        self.step()

    def arrive(self, name, **details):
        info = PlayerInfo(name, **details)
        self.step(Joined(info))
        return self.game.world.entity(info.id)

    def join(self, name, **details):
        player = self.arrive(name, **details)
        self.run_until(lambda: self.game.profiles.is_loaded(player))
        return player

    def leave(self, player):
        self.step(Left(player.id))

    def pay(self, player, times=1):
        """Each payment changes two records and a page, and grants an item."""
        game = self.game
        for _ in range(times):
            number = game.profiles.get(player, Wages).payments + 1
            game.profiles.put(player, Wages(number))
            game.items.refund_coins(player, 10)
            game.archive.put(Payroll(game.archive.get(Payroll).payments + 1))
            game.items.grant(player, Item("PAPER", name=f"payment {number}"))
            self.step()

    def has_logged(self, words):
        return any(words in line for line in self.log)
