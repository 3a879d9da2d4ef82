"""`Content`: everything that a data folder defines, and everything that is wrong with it."""

import functools
import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Self, TypeVar

import attrs

from mobwright.content import settings
from mobwright.content.bosses import build_bosses
from mobwright.content.duplicates import identity
from mobwright.content.keys import Draft
from mobwright.content.layers import Layer, bundled_layer, read_layer, read_over
from mobwright.content.listing import Listing
from mobwright.content.packages import build_package
from mobwright.content.references import Index, ItemIndex, PowerIndex
from mobwright.content.report import Report
from mobwright.content.sources import Kind, Source
from mobwright.model.config.diagnostics import Diagnostic
from mobwright.model.config.settings import SETTINGS_FOLDERS, file_of
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.definitions.powers import NATIVE_IDS, NativePower, PowerDefinition
from mobwright.model.text import printable

T = TypeVar("T")
D = TypeVar("D", BossDefinition, ItemDefinition, PackageDefinition)


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Content:
    """The definitions of a data folder, over the bundled ones. It can be shared and pickled.

    Bad content never raises: whatever is unusable is left out, and named in `diagnostics`.
    """

    diagnostics: tuple[Diagnostic, ...]
    """By file, then line. For the settings files, see `settings_diagnostics`."""
    folder: Path | None = None
    """The data folder, if it was loaded from one."""
    _bosses: dict[str, BossDefinition]
    _disabled_bosses: dict[str, BossDefinition]
    _items: dict[str, ItemDefinition]
    _packages: dict[str, PackageDefinition]
    _disabled_packages: dict[str, PackageDefinition]
    _powers: dict[str, PowerDefinition]
    _counts: dict[str, int]
    _boss_index: Index
    _settings_files: Mapping[str, Source]
    _sources: Mapping[str, Source]

    @classmethod
    def load(cls, folder: str | Path, *, previous: "Content | None" = None) -> Self:
        """Reads a `plugins/EliteMobs/` folder as it is. Raises only if there is no such folder.

        A file that can no longer be read stays as it was in `previous`, with its error reported.
        """
        folder = Path(folder)
        if not os.access(folder, os.F_OK):
            raise FileNotFoundError(f"there is no data folder at '{printable(str(folder))}'")
        if not folder.is_dir():
            raise NotADirectoryError(f"'{printable(str(folder))}' is a file, not a data folder")
        listing = Listing()
        listing.add_data_folder(folder)
        listing.warn_if_no_content(folder)
        content = cls._over_bundled(read_over(listing, previous._sources if previous else {}))
        return attrs.evolve(content, folder=folder.absolute())

    @classmethod
    def from_texts(cls, texts: Mapping[str, str], *, previous: "Content | None" = None) -> Self:
        """As `load`, from the text of each file by its path, such as `custombosses/golem.yml`."""
        listing = Listing()
        listing.add_texts(texts)
        return cls._over_bundled(read_over(listing, previous._sources if previous else {}))

    @classmethod
    @functools.cache
    def bundled(cls) -> Self:
        """The bundled content alone. Its `diagnostics` are those of the bundled files."""
        return cls._over_bundled(read_layer(Listing()), check_bundled=True)

    @property
    def bosses(self) -> Mapping[str, BossDefinition]:
        return MappingProxyType(self._bosses)

    @property
    def items(self) -> Mapping[str, ItemDefinition]:
        return MappingProxyType(self._items)

    @property
    def packages(self) -> Mapping[str, PackageDefinition]:
        return MappingProxyType(self._packages)

    @property
    def powers(self) -> Mapping[str, PowerDefinition]:
        return MappingProxyType(self._powers)

    @property
    def disabled_bosses(self) -> Mapping[str, BossDefinition]:
        return MappingProxyType(self._disabled_bosses)

    @property
    def disabled_packages(self) -> Mapping[str, PackageDefinition]:
        return MappingProxyType(self._disabled_packages)

    @property
    def counts(self) -> dict[str, int]:
        """The usable definitions of the data folder alone, disabled ones included."""
        return dict(self._counts)

    @property
    def fingerprint(self) -> str:
        """Equal for two data folders whose files have the same text."""
        texts = sorted((file, source.text) for file, source in self._sources.items())
        return hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:16]

    def boss(self, name: str) -> BossDefinition | None:
        """The boss that `name` plainly means: any letter case, with or without `.yml`."""
        id_ = self._boss_index.find(name)
        return self._bosses[id_] if id_ else None

    def settings(self, cls: type[T]) -> T:
        """A new instance of a `settings_file` class, filled from its file."""
        if file_of(cls) in SETTINGS_FOLDERS:
            return settings.filled_from_folder(cls, self._folder_of(cls))
        return settings.filled(cls, self._source_of(cls))

    def settings_line(self, file: str, *keys: str) -> int:
        source = self._settings_files.get(file.lower())
        return settings.line_of(source, keys) if source else 1

    def settings_diagnostics(self, classes: Iterable[type]) -> list[Diagnostic]:
        """The problems in the files that these classes read. Pass every class that is in use."""
        readers: dict[Source, list[type]] = {}
        problems = []
        for cls in classes:
            if file_of(cls) in SETTINGS_FOLDERS:
                problems += settings.folder_problems(cls, self._folder_of(cls))
            elif source := self._source_of(cls):
                readers.setdefault(source, []).append(cls)
        for source, its in readers.items():
            problems += settings.problems(its, source)
        return _in_order(problems)

    def _every_boss(self) -> dict[str, BossDefinition]:
        return self._bosses | self._disabled_bosses

    def _folder_of(self, cls: type) -> tuple[Source, ...]:
        folder = str(file_of(cls)).lower()
        return tuple(it for path, it in self._settings_files.items() if path.startswith(folder))

    def _source_of(self, cls: type) -> Source | None:
        name = file_of(cls)
        if name is None:
            raise TypeError(f"{cls.__name__} is not marked with @settings_file")
        return self._settings_files.get(name.lower())

    @classmethod
    def _over_bundled(cls, own: Layer, *, check_bundled: bool = False) -> Self:
        base = bundled_layer()
        diagnostics = [*own.diagnostics, *(base.diagnostics if check_bundled else ())]

        def report_for(draft: Draft) -> Report:
            is_own = own.bosses.get(draft.id) is draft or own.packages.get(draft.id) is draft
            return Report(draft.file, diagnostics if is_own or check_bundled else [])

        natives = {id_: NativePower(id_) for id_ in NATIVE_IDS}
        powers = _overlaid(Kind.POWER, {**natives, **base.powers}, own.powers)
        powers = {id_: power for id_, power in powers.items() if id_ not in own.disabled_powers}
        items = _switched(_overlaid(Kind.ITEM, base.items, own.items), on=True)
        bosses, boss_index = build_bosses(
            _overlaid(Kind.BOSS, base.bosses, own.bosses),
            own.names[Kind.BOSS],
            ItemIndex("item", items, own.names[Kind.ITEM]),
            PowerIndex("power", powers, own.names[Kind.POWER]),
            report_for,
            {} if check_bundled or _may_replace(own, base) else Content.bundled()._every_boss(),
        )
        packages = {
            id_: build_package(draft, boss_index, report_for(draft))
            for id_, draft in _overlaid(Kind.PACKAGE, base.packages, own.packages).items()
        }
        return cls(
            diagnostics=tuple(_in_order(diagnostics)),
            bosses=_switched(bosses, on=True),
            disabled_bosses=_switched(bosses, on=False),
            items=items,
            packages=_switched(packages, on=True),
            disabled_packages=_switched(packages, on=False),
            powers=powers,
            counts={
                "bosses": len(own.bosses.keys() & bosses.keys()),
                "items": len(own.items),
                "packages": len(own.packages),
                "powers": len(own.powers) + len(own.disabled_powers),
            },
            boss_index=boss_index,
            settings_files=own.settings,
            sources=own.sources,
        )


def sources_of(content: Content) -> Mapping[str, Source]:
    """Every file of the data folder by its path, usable or not."""
    return content._sources


def unread_settings_diagnostics(content: Content, classes: Iterable[type]) -> list[Diagnostic]:
    """The changed keys of the settings files that none of these classes reads."""
    read = {str(file_of(cls)).lower() for cls in classes}
    return [
        problem
        for path, source in content._settings_files.items()
        if "".join(path.partition("/")[:2]) not in read
        for problem in settings.problems_unread(source)
    ]


def _may_replace(own: Layer, base: Layer) -> bool:
    """Whether a bundled boss might come out differently with these files over it."""

    def stems(names: Iterable[str]) -> set[str]:
        return {name.rpartition(".")[0].casefold() for name in names}

    return any(
        own.names[kind] and not stems(own.names[kind]).isdisjoint(stems(names))
        for kind, names in (
            (Kind.BOSS, base.names[Kind.BOSS]),
            (Kind.ITEM, base.names[Kind.ITEM]),
            (Kind.POWER, (*base.names[Kind.POWER], *NATIVE_IDS)),
        )
    )


def _overlaid(kind: Kind, base: Mapping[str, T], own: Mapping[str, T]) -> dict[str, T]:
    by_identity = {identity(kind, id_): (id_, it) for id_, it in (*base.items(), *own.items())}
    return dict(sorted(by_identity.values(), key=lambda pair: pair[0]))


def _switched(definitions: Mapping[str, D], *, on: bool) -> dict[str, D]:
    return {id_: it for id_, it in definitions.items() if it.is_enabled is on}


def _in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(diagnostics), key=lambda it: (it.file, it.line))
