"""The console: it reads commands from a terminal or a script, and shows chat, menus and fights."""

import asyncio
import contextlib
import hashlib
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout

from mobwright.arena.console import ConsoleSession
from mobwright.arena.encounters.results import PlayerResult, Result
from mobwright.cli.render.combat_log import CombatLog
from mobwright.cli.render.terminal import CONTENT_ERRORS, coloured, console, fail, line
from mobwright.model.commands import Menu
from mobwright.model.items.items import Item
from mobwright.model.protocol import effects
from mobwright.model.protocol.effects import ReportMade
from mobwright.model.protocol.inputs import PlayerInfo
from mobwright.model.text import printable
from mobwright.storage import Database, grants, names
from mobwright.storage.reports import write_report

SERVER = "console"
"""Its loot and its worlds are kept apart from a live server's."""

_TICK_SECONDS = 0.05
_HINT = "Try /em, /em help, /do, or /em spawn boss training_golem. Tab completes; Ctrl-D leaves."
_QUIT_WORDS = ("quit", "exit", "/quit", "/exit")
_QUIET_TICKS = 3
"""A reply that needs storage or a copied world takes a tick or two."""
_LONGEST_WAIT_TICKS = 72_000
_STORAGE_PATIENCE_SECONDS = 20


class Repl:
    def __init__(
        self,
        session: ConsoleSession,
        info: PlayerInfo,
        database: Database,
        state: Path,
        explain: bool,
    ) -> None:
        self.session = session
        self.name = info.name
        self._id = info.id
        self._database = database
        self._state = state
        self._out = console()
        players = {info.id: PlayerResult(info.id, info.name, 1)}
        self._log = CombatLog(self._out, Result(players=players), explain)
        self._choices: list[str] = []

    def __enter__(self) -> Self:
        self.step()
        if not self._database.wait(1):
            self._note(f"Waiting for {self.name}'s progress, which another server may hold.")
            self._database.wait(_STORAGE_PATIENCE_SECONDS)
        self.step()
        if not self.session.is_loaded:
            fail(f"{self.name}'s progress did not load; are they online?", CONTENT_ERRORS)
        self.run_to_the_end()
        return self

    def __exit__(self, *_: object) -> None:
        self._show(self.session.host.close())
        self._database.close()
        for answer in self._database.answers():
            if message := getattr(answer, "message", None):
                self._note(message)

    def type(self, typed: str) -> bool:
        """Takes a line, or the number of a menu entry. Returns False if it asks to leave."""
        typed = typed.strip()
        if typed.isdecimal() and len(typed) < 5:
            if 1 <= int(typed) <= len(self._choices):
                self.session.type(self._choices[int(typed) - 1])
            else:
                self._note(f"The last menu has no entry {typed}.")
        elif typed and not typed.startswith("#") and typed.lower() not in _QUIT_WORDS:
            self.session.type(typed)
        return typed.lower() not in _QUIT_WORDS

    def run_line(self, typed: str) -> bool:
        """As `type`, for a script: time passes as fast as it can."""
        command = typed.strip().removesuffix(" &")
        if command and not command.startswith("#"):
            self._out.print(line((f"> {command}", "bold")))
        goes_on = self.type(command)
        if command == typed.strip():
            self.run_to_the_end()
        else:
            self.step()
        return goes_on

    def run_to_the_end(self) -> None:
        quiet = 0
        for _ in range(_LONGEST_WAIT_TICKS):
            quiet = 0 if self.session.is_busy else quiet + 1
            if quiet > _QUIET_TICKS:
                return
            if quiet:
                self._database.wait(_STORAGE_PATIENCE_SECONDS)
            self.step()
        self._note("That has gone on for an hour of game time, and is left running.")

    def step(self) -> None:
        self._show(self.session.step())

    def _show(self, happened: Iterable[effects.Effect]) -> None:
        for effect in happened:
            match effect:
                case effects.Message(text, players):
                    if self._id in players or not players:
                        self._out.print(line(*coloured(text)))
                case effects.MenuShown(_, menu):
                    self._show_menu(menu)
                case effects.InputRefused(_, reason):
                    self._note(f"That cannot be done: {reason}.")
                case ReportMade():
                    self._note(write_report(self._state, effect))
                case _:
                    self._log.render(self.session.host.game.clock.tick, effect)

    def _show_menu(self, menu: Menu) -> None:
        self._choices = []
        self._out.print(line(*coloured(f"&l{menu.title}")))
        for entry in menu.entries:
            self._choices += [entry.command] if entry.command else []
            number = f"{len(self._choices):>3}. " if entry.command else " " * 5
            mark = " *" if entry.marked else "", "green"
            self._out.print(line((number, "cyan"), *coloured(entry.label), mark))
            for text in entry.lore:
                self._out.print(line(" " * 7, *coloured(text)))

    def _note(self, text: str) -> None:
        self._out.print(line((text, "yellow")))


def identify(database: Database, name: str) -> tuple[PlayerInfo, list[Item]]:
    """The player and their undelivered loot. A new name gets its offline-mode UUID."""
    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(errors="replace"), usedforsecurity=False)
    with database.site.transaction() as db:
        offline = str(uuid.UUID(bytes=digest.digest(), version=3)), name
        player_id, name = names.owner_of(db, name) or offline
        owed = grants.owed(db, SERVER, grants.GrantsWanted(player_id))
    return PlayerInfo(name, id=player_id, operator=True), [it.item for it in owed.grants]


class _ChatCompleter(Completer):
    def __init__(self, repl: Repl) -> None:
        self._session = repl.session

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = typed.lstrip().removeprefix("/").rpartition(" ")[2]
        for word in self._session.host.complete(self._session.player, typed):
            yield Completion(word, -len(begun))


def run_prompt(repl: Repl, history: Path) -> None:
    async def tick_while_reading() -> None:
        with patch_stdout(raw=True):
            typing = asyncio.create_task(_read_lines(repl, history))
            while not typing.done():
                repl.step()
                await asyncio.sleep(_TICK_SECONDS)
            typing.result()

    print(_HINT)
    asyncio.run(tick_while_reading())


async def _read_lines(repl: Repl, history: Path) -> None:
    session = PromptSession[str](
        f"{printable(repl.name)}> ",
        history=FileHistory(history),
        completer=_ChatCompleter(repl),
        complete_while_typing=False,
        interrupt_exception=EOFError,
    )
    with contextlib.suppress(EOFError):
        while repl.type(await session.prompt_async()):
            pass
