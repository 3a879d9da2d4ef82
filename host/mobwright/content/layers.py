"""A layer is a set of files, each read by itself: the bundled ones, or the operator's on top."""

import functools
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

import attrs

from mobwright.content import includes
from mobwright.content.boss_keys import BOSS_SCHEMA
from mobwright.content.duplicates import first_of_each_name
from mobwright.content.item_effects import warn_once_of_bare_names
from mobwright.content.items import ITEM_SCHEMA, build_item
from mobwright.content.keys import Draft, Schema
from mobwright.content.listing import Listing
from mobwright.content.packages import PACKAGE_SCHEMA
from mobwright.content.powers import read_powers
from mobwright.content.report import SKIPPED, Report
from mobwright.content.sources import Kind, Source
from mobwright.model.config.diagnostics import Diagnostic
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.definitions.powers import PowerDefinition


@attrs.frozen(kw_only=True)
class Layer:
    """Bosses and packages stay drafts, since what they refer to may be in another layer."""

    bosses: Mapping[str, Draft]
    packages: Mapping[str, Draft]
    items: Mapping[str, ItemDefinition]
    powers: Mapping[str, PowerDefinition]
    fragments: Mapping[str, Source]
    """What Lua powers can include, by path."""
    disabled_powers: tuple[str, ...]
    settings: Mapping[str, Source]
    """By path in lower case, and not yet parsed."""
    sources: Mapping[str, Source]
    """Every file, by its path."""
    names: Mapping[Kind, tuple[str, ...]]
    """Of every file, usable or not."""
    diagnostics: tuple[Diagnostic, ...]


def read_layer(listing: Listing, *, bundled: bool = False) -> Layer:
    diagnostics = list(listing.diagnostics)
    fragments = {it.file: it for it in listing.sources[Kind.POWER] if _is_fragment(it)}
    sources = {
        kind: first_of_each_name(kind, [it for it in found if not _is_fragment(it)], diagnostics)
        for kind, found in listing.sources.items()
    }

    def drafts(kind: Kind, schema: Schema) -> dict[str, Draft]:
        found = {}
        for source in sources[kind]:
            report = Report(source.file, diagnostics)
            if root := source.parsed(report):
                found[source.name] = draft = schema.read(root, report)
                schema.report_unknown(draft, report)
        return found

    items = [
        build_item(draft, Report(draft.file, diagnostics))
        for draft in drafts(Kind.ITEM, ITEM_SCHEMA).values()
    ]
    warn_once_of_bare_names(diagnostics)
    in_reach = fragments if bundled else {**bundled_layer().fragments, **fragments}
    powers, disabled_powers = read_powers(
        sources[Kind.POWER], in_reach, diagnostics, bundled=bundled
    )
    return Layer(
        bosses=drafts(Kind.BOSS, BOSS_SCHEMA),
        packages=drafts(Kind.PACKAGE, PACKAGE_SCHEMA),
        items={item.id: item for item in items if item},
        powers=powers,
        fragments=fragments,
        disabled_powers=tuple(disabled_powers),
        settings={source.file.lower(): source for source in sources[Kind.SETTINGS]},
        sources={it.file: it for found in listing.sources.values() for it in found},
        names={kind: tuple(source.name for source in found) for kind, found in sources.items()},
        diagnostics=tuple(diagnostics),
    )


def read_over(listing: Listing, previous: Mapping[str, Source]) -> Layer:
    """Reads a folder again. A file that an edit has broken stays as it is in `previous`."""
    layer = read_layer(listing)
    problems = list(layer.diagnostics)
    for source in listing.sources[Kind.SETTINGS]:
        if previous.get(source.file, source) != source:
            source.parsed(Report(source.file, problems))
    broken = {
        problem.file: problem
        for problem in problems
        if problem.message.startswith(SKIPPED)
        and previous.get(problem.file) not in (None, layer.sources.get(problem.file))
    }
    if not broken:
        return layer
    for sources in listing.sources.values():
        sources[:] = [previous[it.file] if it.file in broken else it for it in sources]
    for problem in broken.values():
        message = f"{problem.message.removeprefix(SKIPPED)}; the last version stays in use"
        listing.diagnostics.append(attrs.evolve(problem, message=message))
    return read_layer(listing)


def _is_fragment(source: Source) -> bool:
    return source.file.lower().endswith(includes.EXTENSION)


@functools.cache
def bundled_layer() -> Layer:
    # The package has a native module, so it is never run from a zip file.
    package = Path(str(resources.files("mobwright")))
    listing = Listing()
    listing.add_tree(Kind.POWER, package / includes.BUNDLED_FOLDER, includes.BUNDLED_FOLDER)
    for folder in sorted(package.glob("content_packages/*")):
        if folder.is_dir():
            listing.add_data_folder(folder, f"content_packages/{folder.name}/")
    return read_layer(listing, bundled=True)
