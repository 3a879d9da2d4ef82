"""Records a session tick by tick, so that it can be replayed without a server."""

import contextlib
import hashlib
import json
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import TextIO

import attrs

from mobwright.bridge.codec import name_of, op_of
from mobwright.bridge.frames import Frame
from mobwright.bridge.journal import log
from mobwright.bridge.session import Opening, Session, Turn
from mobwright.content import Content
from mobwright.model.persistence import storage
from mobwright.model.persistence.records import converter
from mobwright.model.protocol import inputs
from mobwright.model.protocol.effects import Effect, PluginFault
from mobwright.storage.grants import GrantsFound

FORMAT = 1

_ANSWERS = {
    name_of(cls): cls
    for cls in (
        *(inputs.ProfileLoaded, inputs.SaveConfirmed, storage.PageLoaded, storage.PlayerFound),
        *(storage.RankingFound, storage.ProfileLost, storage.StorageReport, GrantsFound),
    )
}


class RecordingError(Exception):
    pass


@attrs.frozen(kw_only=True)
class Header:
    """Begins each session of a recording."""

    format: int = FORMAT
    release: str = attrs.Factory(lambda: metadata.version("mobwright"))
    data: str | None
    """The data folder."""
    content: str
    """Its fingerprint."""
    opening: Opening


def digest_of(effects: Iterable[Effect]) -> str:
    """A traceback holds the paths of one machine, so it is left out."""
    alike = (
        attrs.evolve(it, traceback="") if isinstance(it, PluginFault) else it for it in effects
    )
    text = json.dumps([op_of(effect) for effect in alike], default=repr)
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


class Recorder:
    def __init__(self, file: TextIO, data: Path | None) -> None:
        self._file = file
        self._data = str(data.absolute()) if data else None

    def begin(self, opening: Opening, content: Content) -> None:
        header = Header(data=self._data, content=content.fingerprint, opening=opening)
        self._write({"t": "session", **converter.unstructure(header)})

    def add(self, turn: Turn, effects: Iterable[Effect]) -> None:
        answers = [{"type": name_of(type(it)), **converter.unstructure(it)} for it in turn.answers]
        fields = attrs.asdict(turn, recurse=False) | {"answers": answers}
        self._write({"t": "turn", **fields, "digest": digest_of(effects)})

    def _write(self, frame: Frame) -> None:
        if self._file.closed:
            return
        try:
            # Not as a frame: an event that was refused may hold a number that no frame can.
            self._file.write(f"{json.dumps(frame, separators=(',', ':'))}\n")
            self._file.flush()
        except OSError as error:
            log.error("the recording ends here, as it cannot be written: %s", error)
            with contextlib.suppress(OSError):
                self._file.close()


def read(file: Path) -> Iterator[Header | tuple[Turn, str]]:
    """Each turn comes with the digest of its effects. A last line that was cut short is skipped."""
    with file.open("rb") as lines:
        if not lines.peek():
            raise RecordingError(f"{file} holds nothing; a recording begins when a server connects")
        for number, line in enumerate(lines, 1):
            if number > 1 and not line.endswith(b"\n"):
                return
            try:
                yield _entry(json.loads(line), first=number == 1)
            except (ValueError, TypeError, KeyError, ExceptionGroup) as error:
                problem = f"not a line that `mobwright serve --record` wrote ({error})"
                raise RecordingError(f"{file}:{number}: {problem}") from None


def _entry(frame: Frame, *, first: bool) -> Header | tuple[Turn, str]:
    if first or frame["t"] == "session":
        if frame["format"] > FORMAT:
            raise RecordingError(f"the recording has format {frame['format']}; upgrade Mobwright")
        return converter.structure(frame, Header)
    answers = [converter.structure(it, _ANSWERS[it["type"]]) for it in frame["answers"]]
    turn = Turn(frame["tick"], frame["ack"], frame["events"], answers, frame["seconds"])
    return turn, frame["digest"]


class Replay:
    def __init__(self, header: Header, content: Content) -> None:
        self.session = Session(header.opening, content, lambda _: None, lambda same: same)

    def step(self, turn: Turn, digest: str) -> tuple[list[Effect], bool]:
        """The effects, and whether they are those that were recorded."""
        effects = self.session.step(turn)
        return effects, digest_of(effects) == digest
