"""The files that a fight depends on.

References are followed as they are written, because a definition has lost those that led to a
broken file, and a bundled file may stand in for a broken one of its name.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from mobwright.content.boss_keys import BOSS_SCHEMA
from mobwright.content.catalogue import Content, sources_of
from mobwright.content.keys import Draft
from mobwright.content.layers import bundled_layer
from mobwright.content.listing import kind_of
from mobwright.content.references import folded_stem
from mobwright.content.report import Report
from mobwright.content.sources import Kind, Source
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.definitions.powers import LuaPower, PowerDefinition, PowerEntry, ScriptPower
from mobwright.model.rules.matches import boss_posts

Reference = tuple[Kind, str]

_LUA_FILE_NAME = re.compile(r"""["'\[]([^"'\[\]\n]+\.yml)["'\]]""", re.IGNORECASE)


class Dependencies:
    """`summoned_by` gives the bosses that an `eliteScript` names."""

    def __init__(
        self, content: Content, summoned_by: Callable[[ScriptPower], Iterable[str]]
    ) -> None:
        self.files: set[str] = set()
        """Of all that has been added, and of all that it leads to."""
        self._content, self._summoned_by = content, summoned_by
        self._followed: set[Reference] = set()
        self._sources = defaultdict[Reference, list[Source]](list)
        for file, source in sources_of(content).items():
            if kind := kind_of(file):
                self._sources[kind, folded_stem(source.name)].append(source)
        self._powers = defaultdict[str, list[PowerDefinition]](list)
        for id_, power in content.powers.items():
            self._powers[folded_stem(id_)].append(power)

    def add_target(self, target: BossDefinition | PackageDefinition) -> None:
        if isinstance(target, PackageDefinition):
            self.add(Kind.PACKAGE, [target.id])
            self.add(Kind.BOSS, (it.boss for it in target.dungeon_objectives))
            self.add(Kind.BOSS, target.missing_bosses)
            self.add(Kind.BOSS, (it.boss.id for it in boss_posts(self._content, target, "")))
            self.add(Kind.BOSS, (it.name for it in self._placed_in(target.world_name)))
            return
        self.add(Kind.BOSS, [target.id])
        # A scripted boss is fought together with its scripted neighbours.
        for place in target.spawn_locations[:1] if target.elite_script else ():
            broken = (it for it in self._placed_in(place.world) if not self._content.boss(it.name))
            self.add(Kind.BOSS, (it.name for it in broken if "eliteScript" in it.legible))

    def add_packages_of(self, boss: BossDefinition) -> None:
        """Those that may give it its difficulties, without their other bosses."""
        for place in boss.spawn_locations[:1]:
            self.add(Kind.PACKAGE, (it.name for it in self._naming(Kind.PACKAGE, place.world)))

    def add(self, kind: Kind, names: Iterable[str]) -> None:
        pending = [(kind, name) for name in names]
        while pending:
            kind, name = pending.pop()
            if (reference := (kind, folded_stem(name))) not in self._followed:
                self._followed.add(reference)
                self.files.update(it.file for it in self._sources.get(reference, ()))
                pending += self._named_by(*reference)

    def would_use(self, file: str) -> bool:
        """Whether a file with a wrong extension has the name of one that is needed."""
        name = file.rpartition("/")[2].lower().removesuffix(".txt")
        return (kind_of(file), folded_stem(name)) in self._followed

    def _naming(self, kind: Kind, world: str, before: str = "") -> Iterator[Source]:
        """The files of a kind that name the world, or of which nothing could be read."""
        name = re.compile(rf"(?<![\w-]){re.escape(world)}(?![\w-])\s*{before}")
        for (its_kind, _), sources in self._sources.items():
            for source in sources if its_kind is kind else ():
                if name.search(source.legible) or (source.fault and not source.legible):
                    yield source

    def _placed_in(self, world: str | None) -> Iterator[Source]:
        disabled = {boss.file for boss in self._content.disabled_bosses.values()}
        found = self._naming(Kind.BOSS, world, before=",") if world else ()
        return (source for source in found if source.file not in disabled)

    def _named_by(self, kind: Kind, stem: str) -> Iterator[Reference]:
        for power in self._powers.get(stem, ()) if kind is Kind.POWER else ():
            if isinstance(power, LuaPower):
                self.files.update(span.file for span in power.spans)
                yield from ((Kind.BOSS, name) for name in _LUA_FILE_NAME.findall(power.source))
            elif isinstance(power, ScriptPower):
                yield from ((Kind.BOSS, name) for name in self._summoned_by(power))
        if kind is Kind.BOSS:
            for draft in self._drafts(stem):
                yield from self._named_by_boss(draft)

    def _drafts(self, stem: str) -> list[Draft]:
        """The operator's bosses of this name; without any, the bundled one."""
        sources = self._sources.get((Kind.BOSS, stem), ())
        roots = ((Report(it.file), it.parsed(Report(it.file))) for it in sources)
        drafts = [BOSS_SCHEMA.read(root, report) for report, root in roots if root]
        bundled = bundled_layer().bosses.values()
        return drafts or [it for it in bundled if folded_stem(it.id) == stem]

    def _named_by_boss(self, draft: Draft) -> Iterator[Reference]:
        values = draft.values
        bosses = [values.get("extends"), values.get("mounted_entity")]
        bosses += (phase.boss for phase in values.get("phases", ()))
        for entry in values.get("powers", ()):
            if isinstance(entry, PowerEntry):
                yield Kind.POWER, entry.power
            else:
                bosses.append(entry.boss)
        if scripts := values.get("elite_script"):
            bosses += self._summoned_by(ScriptPower(draft.id, draft.file, scripts))
        yield from ((Kind.BOSS, name) for name in bosses if name)
        yield from ((Kind.ITEM, it.item) for it in values.get("unique_loot_list", ()) if it.item)
