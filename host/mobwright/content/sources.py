"""One file of a data folder: what kind of thing it defines, and its bytes as text."""

import enum
from typing import Self

import attrs

from mobwright.content.parsing import parse
from mobwright.content.report import SKIPPED, Report, UnusableError
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.config.yaml_nodes import MapNode
from mobwright.model.limits import MAX_FILE_BYTES


class Kind(enum.StrEnum):
    """What a file defines, by the folder that holds it."""

    BOSS = "custombosses"
    ITEM = "customitems"
    PACKAGE = "content_packages"
    POWER = "powers"
    SETTINGS = ""


OLD_PACKAGES_FOLDER = "dungeonpackages"
_SAVE_AS_UTF8 = "save it as UTF-8"


@attrs.frozen
class Source:
    """One file. With a `fault`, there is no text."""

    file: str
    text: str = ""
    fault: Diagnostic | None = None
    _remains: str = ""

    @classmethod
    def decoded(cls, file: str, data: bytes) -> Self:
        source = cls._strictly_decoded(file, data)
        if source.fault is None or len(data) > MAX_FILE_BYTES:
            return source
        return attrs.evolve(source, remains=data.replace(b"\0", b"").decode(errors="replace"))

    @classmethod
    def _strictly_decoded(cls, file: str, data: bytes) -> Self:
        if len(data) > MAX_FILE_BYTES:
            cause = f"past the limit of {MAX_FILE_BYTES // 2**20} MB for a file"
            return cls.refused(file, "limit", cause)
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            cause = f"not UTF-8 text (byte 0x{error.object[error.start]:02X}); {_SAVE_AS_UTF8}"
            line = error.object.count(b"\n", 0, error.start) + 1
            return cls.refused(file, "not-utf8", cause, line)
        if "\0" in text:
            cause = f"not UTF-8 text (it holds zero bytes, as UTF-16 does); {_SAVE_AS_UTF8}"
            return cls.refused(file, "not-utf8", cause)
        return cls(file, text)

    @classmethod
    def refused(cls, file: str, code: str, cause: str, line: int = 1) -> Self:
        message = SKIPPED + cause
        return cls(file, fault=Diagnostic(Severity.ERROR, code, file, line, message))

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]

    @property
    def legible(self) -> str:
        """Its text, or what can be made out of a file in another encoding."""
        return self.text or self._remains

    def parsed(self, report: Report) -> MapNode | None:
        """Its keys; None, with an error in `report`, when the file is unusable."""
        fault = self.fault
        if fault is None:
            try:
                return parse(self.text, report)
            except UnusableError as error:
                fault = self.refused(self.file, error.code, str(error), error.line).fault
        report.diagnostics.extend([fault] if fault else [])
        return None
