"""Turns the drafts of boss files into definitions: references, inheritance, phases and mounts."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import attrs

from mobwright.content.boss_keys import mob_type
from mobwright.content.inheritance import inherit, lineage
from mobwright.content.keys import Draft, take_section
from mobwright.content.other_settings import RELEASE
from mobwright.content.references import Index
from mobwright.content.report import Report, shown
from mobwright.model.definitions.bosses import BossDefinition, BossType, Patrol
from mobwright.model.definitions.powers import PowerEntry, ScriptPower, Summon
from mobwright.model.items.items import Equipment, Slot
from mobwright.model.world.names import entity_types
from mobwright.model.world.species import all_species

_SLOTS = frozenset(slot.value for slot in Slot)


@attrs.frozen
class Indexes:
    bosses: Index
    items: Index
    powers: Index


def build_bosses(
    drafts: Mapping[str, Draft],
    files: Collection[str],
    items: Index,
    powers: Index,
    report_for: Callable[[Draft], Report],
    built: Mapping[str, BossDefinition],
) -> tuple[dict[str, BossDefinition], Index]:
    """The usable bosses, and the index of the enabled ones.

    `files` names every boss file. The drafts in `built` are known to give those definitions.
    """
    parents = lineage(drafts, files, report_for)
    enabled = [id_ for id_ in parents if drafts[id_].is_enabled]
    indexes = Indexes(Index("boss", enabled, files), items, powers)
    needed = {id_ for id_ in drafts if id_ not in built}
    for id_, parent in reversed(parents.items()):
        if parent and id_ in needed:
            needed.add(parent)
    # References are resolved before they are inherited, so each fault is reported where it is.
    linked = {
        id_: _linked(draft, indexes, report_for(draft))
        for id_, draft in drafts.items()
        if id_ in needed
    }
    for id_, parent in parents.items():
        if parent and id_ in needed:
            linked[id_] = inherit(linked[id_], linked[parent])
    bosses = {
        id_: built.get(id_) or _definition(linked[id_], report_for(drafts[id_]))
        for id_ in sorted(parents)
    }
    for id_ in _riding_in_circles(bosses):
        boss = bosses[id_]
        message = f"the mount {boss.mounted_entity!r} is ignored: {id_!r} would ride itself"
        report_for(drafts[id_]).warn("mount-cycle", boss.key_lines["mounted_entity"], message)
        bosses[id_] = attrs.evolve(boss, mounted_entity=None)
    return bosses, indexes.bosses


def _linked(draft: Draft, indexes: Indexes, report: Report) -> Draft:
    values, lines = dict(draft.values), dict(draft.lines)

    def resolved(entries: Iterable[Any], field: str, index: Index) -> tuple[Any, ...]:
        kept, about = [], report.about("uniqueLootList") if field == "item" else report
        for entry in entries:
            written = getattr(entry, field)
            if written is None or (id_ := index.resolve(written, entry.line, about)) == written:
                kept.append(entry)
            elif id_:
                kept.append(attrs.evolve(entry, **{field: id_}))
        return tuple(kept)

    if listed := values.get("powers"):
        powers = [entry for entry in listed if isinstance(entry, PowerEntry)]
        values["powers"] = _once_each(resolved(powers, "power", indexes.powers), report)
        if summons := [entry for entry in listed if isinstance(entry, Summon)]:
            values["summons"] = resolved(summons, "boss", indexes.bosses)
            lines["summons"] = lines["powers"]
    if loot := values.get("unique_loot_list"):
        values["unique_loot_list"] = resolved(loot, "item", indexes.items)
    if phases := values.get("phases"):
        values["phases"] = resolved(phases, "boss", indexes.bosses)
        for phase in values["phases"]:
            if phase.boss == draft.id:
                message = "the file lists itself as a phase; only the first file's 'phases' count"
                report.note("own-phase", phase.line, message)
    if mount := values.get("mounted_entity"):
        values["mounted_entity"] = _mount(mount, lines["mounted_entity"], indexes.bosses, report)
    return Draft(draft.file, values, lines)


def _once_each(entries: Iterable[PowerEntry], report: Report) -> tuple[PowerEntry, ...]:
    """A boss has a power once, on every difficulty that any of its entries gives."""
    kept: dict[tuple[str, float | None], PowerEntry] = {}
    first_keys: dict[str, tuple[str, float | None]] = {}
    for entry in entries:
        key, ids = (entry.power, entry.argument), entry.difficulty_ids
        first_key = first_keys.setdefault(entry.power, key)
        # Two filtered entries may differ in their argument, as coins by difficulty do.
        if first_key in kept and (ids is None or kept[first_key].difficulty_ids is None):
            key = first_key
        first = kept.setdefault(key, entry)
        if first is entry:
            continue
        if ids is None or first.difficulty_ids is None or set(ids) <= set(first.difficulty_ids):
            message = f"the power {entry.power!r} is also on line {first.line}; it counts once"
            report.note("repeated-entry", entry.line, message)
        if first.difficulty_ids is not None:
            merged = None if ids is None else tuple(dict.fromkeys(first.difficulty_ids + ids))
            kept[key] = attrs.evolve(first, difficulty_ids=merged)
    return tuple(kept.values())


def _mount(written: str, line: int, bosses: Index, report: Report) -> str | None:
    if name := mob_type(written):
        if name != written:
            report.differs(line, f"{RELEASE} skips the mount {shown(written)}; write {name!r}")
        return name
    if bosses.find(written) or "." in written:
        return bosses.resolve(written, line, report)
    advice = bosses.suggestion(written, report) if not written.isupper() else ""
    if not advice and not entity_types().find(written):
        advice = report.suggestion(written, frozenset(all_species()))
    message = f"the mount {shown(written)} is neither a type of mob nor a boss, and is ignored"
    report.warn("unknown-reference", line, message + advice)
    return None


def _definition(draft: Draft, report: Report) -> BossDefinition:
    values, lines = dict(draft.values), dict(draft.lines)
    values.pop("extends", None)
    if (level := values.get("level")) is not None and level < 1:
        values |= {"level": 1, "level_below_one": True}
    if scripts := values.get("elite_script"):
        values["elite_script"] = ScriptPower(draft.id, draft.file, scripts)
    if phases := values.get("phases"):
        values["phases"] = tuple(phase for phase in phases if phase.boss != draft.id)
    if values.get("boss_type") is BossType.REINFORCEMENT:
        values.setdefault("class_loot", False)
    if worn := {slot: values.pop(slot) for slot in list(values) if slot in _SLOTS}:
        values["equipment"] = Equipment(**{slot: item for slot, (item, _) in worn.items()})
        values["equipment_looks"] = {Slot(slot): look for slot, (_, look) in worn.items() if look}
        lines["equipment"] = min(lines[slot] for slot in worn)
    if route := take_section(values, "patrol."):
        patrol, line = Patrol(**route), min(take_section(lines, "patrol.").values())
        if patrol.enabled and patrol.nodes:
            values |= {"patrol": patrol, "has_patrol": True}
            lines |= {"patrol": line, "has_patrol": line}
        elif patrol.enabled and "nodes" not in route and draft.is_enabled:
            report.warn("missing-key", line, "'patrol' has no 'nodes', so the boss has no patrol")
    return BossDefinition(id=draft.id, file=draft.file, key_lines=lines, **values)


def _riding_in_circles(bosses: Mapping[str, BossDefinition]) -> list[str]:
    circling: list[str] = []
    seen: set[str] = set()
    for start in bosses:
        stack: list[str] = []
        id_: str | None = start
        while id_ is not None and id_ in bosses and id_ not in seen:
            seen.add(id_)
            stack.append(id_)
            id_ = bosses[id_].mounted_entity
        if id_ is not None and id_ in stack:
            circling += stack[stack.index(id_) :]
    return circling
