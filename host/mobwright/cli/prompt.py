"""The console at a terminal: history and completion, while the game runs in real time."""

import asyncio
import contextlib
from collections.abc import Iterator
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.patch_stdout import patch_stdout

from mobwright.cli.repl import Repl
from mobwright.model.text import printable

_TICK_SECONDS = 0.05
_HINT = "Try /em, /em help, /do, or /em spawn boss training_golem. Tab completes; Ctrl-D leaves."


class _ChatCompleter(Completer):
    def __init__(self, repl: Repl) -> None:
        self._session = repl.session

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = typed.lstrip().removeprefix("/").rpartition(" ")[2]
        for word in self._session.host.complete(self._session.player, typed):
            yield Completion(word, -len(begun))


async def converse(repl: Repl, history: Path) -> None:
    print(_HINT)
    with patch_stdout(raw=True):
        typing = asyncio.create_task(_read_lines(repl, history))
        while not typing.done():
            repl.step()
            await asyncio.sleep(_TICK_SECONDS)
        typing.result()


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
