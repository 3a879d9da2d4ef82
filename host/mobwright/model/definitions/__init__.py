"""What the files of a data folder define, once they are read.

A definition's `id` is its file name with the extension. Every reference to another definition
holds that one's exact id: the loader resolves spellings, and drops what it cannot resolve.
"""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from mobwright.model.config.diagnostics import Diagnostic
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.definitions.powers import PowerDefinition

T = TypeVar("T")


class Catalogue(Protocol):
    """The enabled definitions of a data folder and of the bundled content, by file name."""

    @property
    def bosses(self) -> Mapping[str, BossDefinition]: ...

    @property
    def items(self) -> Mapping[str, ItemDefinition]: ...

    @property
    def packages(self) -> Mapping[str, PackageDefinition]: ...

    @property
    def powers(self) -> Mapping[str, PowerDefinition]: ...

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]: ...

    def boss(self, name: str) -> BossDefinition | None:
        """The boss with this file name, in any letter case and with or without `.yml`."""

    def settings(self, cls: type[T]) -> T:
        """A new instance of a `settings_file` class, filled from its file."""

    def settings_diagnostics(self, classes: Iterable[type]) -> list[Diagnostic]:
        """The problems in the files that these classes read."""

    def settings_line(self, file: str, *keys: str) -> int:
        """For a diagnostic: the line of the last of these nested keys that the file has."""
