"""The permissions that content uses, and how to report a group's entry that matches none."""

import re
from collections.abc import Collection

from mobwright.content.catalogue import Content, sources_of
from mobwright.model.config.diagnostics import Severity, slip_for
from mobwright.model.config.settings import OWN_SETTINGS_FILE

_OWN_NAMESPACES = ("elitemobs", "mcmmo", "mobwright")


def nodes_in_content(content: Content) -> set[str]:
    """In lower case."""
    bosses = (*content.bosses.values(), *content.disabled_bosses.values())
    nodes = (
        *(it.permission for it in content.packages.values()),
        *(it.permission for it in content.disabled_packages.values()),
        *(it.permission for it in content.items.values()),
        *(entry.permission for boss in bosses for entry in boss.unique_loot_list),
    )
    return {node.strip().casefold() for node in nodes if node}


def judge_idle(
    pattern: str, nodes: Collection[str], content: Content, *, is_complete: bool
) -> tuple[Severity, str | None] | None:
    """The severity of a group's entry that matches none of `nodes`, and a likely correction.

    Unless `is_complete`, a plugin may still use the entry. Returns None if a file that is disabled
    or broken names it.
    """
    named = re.compile(rf"(?<![\w.]){re.escape(pattern)}(?![\w.])", re.IGNORECASE)
    files = (it for file, it in sources_of(content).items() if file.lower() != OWN_SETTINGS_FILE)
    if "." in pattern and any(named.search(it.text) for it in files):
        return None
    if pattern.endswith("*"):
        nodes = {f"{it[: end + 1]}*" for it in nodes for end, c in enumerate(it) if c == "."}
    near = None if "*" in pattern[:-1] else slip_for(pattern, nodes)
    # `a.b` grants nothing below it.
    if near is None and any(it.startswith(f"{pattern}.") for it in nodes):
        near = f"{pattern}.*"
    namespace = pattern.partition(".")[0]
    is_ours = is_complete and slip_for(namespace, _OWN_NAMESPACES)
    return Severity.WARNING if near or is_ours else Severity.NOTE, near
