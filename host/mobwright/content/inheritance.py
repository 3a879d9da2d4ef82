"""`extends`: a boss file that starts from the values of another."""

from collections.abc import Callable, Iterable, Mapping

import attrs

from mobwright.content.keys import Draft
from mobwright.content.references import Index
from mobwright.content.report import Report, shown

_NEVER_INHERITED = frozenset(
    {"is_enabled", "powers", "summons", "elite_script", "spawn_locations", "leash_radius"}
)


def lineage(
    drafts: Mapping[str, Draft], files: Iterable[str], report_for: Callable[[Draft], Report]
) -> dict[str, str | None]:
    """The parent of each usable boss, parents first. A broken chain leaves its bosses out."""
    index = Index("boss", drafts, files)
    parents: dict[str, str | None] = {}
    broken: set[str] = set()
    for start in drafts:
        chain: dict[str, str | None] = {}
        id_: str | None = start
        while id_ is not None and not (id_ in parents or id_ in chain or id_ in broken):
            written = drafts[id_].values.get("extends")
            chain[id_] = parent = index.find(written) if written else None
            if written and parent is None:
                break
            id_ = parent
        if id_ is None or id_ in parents:
            parents.update(reversed(chain.items()))
            continue
        broken.update(chain)
        is_cycle = chain.get(id_) is not None
        for child, parent in chain.items():
            draft = drafts[child]
            written, report = draft.values["extends"], report_for(draft)
            if "/" in written or "\\" in written:
                cause = "must be a file name without a folder"
            elif parent is None and index.is_unusable(written):
                cause = "did not load"
            elif parent is None:
                cause = f"is no boss file that loads{index.suggestion(written, report)}"
            else:
                cause = "leads into a cycle" if is_cycle else "has an unusable 'extends' itself"
            message = f"the boss is disabled: its parent {shown(written)} {cause}"
            report.warn("bad-extends", draft.lines["extends"], message)
    return parents


def inherit(child: Draft, parent: Draft) -> Draft:
    """`child` over `parent`. What it inherits is placed at the line of its `extends`."""
    line = child.lines["extends"]
    values = {
        field: value
        for field, value in parent.values.items()
        if field not in _NEVER_INHERITED and field not in child.values
    }
    for field in ("phases", "unique_loot_list"):
        if field in values:
            values[field] = tuple(attrs.evolve(entry, line=line) for entry in values[field])
    return Draft(child.file, values | child.values, child.lines | dict.fromkeys(values, line))
