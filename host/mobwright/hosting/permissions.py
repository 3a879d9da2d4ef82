"""What the groups of `mobwright.yml` say about a permission."""

import hashlib
import uuid
from collections.abc import Collection, Iterator, Mapping

from mobwright.model.config.settings import ADMINISTRATORS, EVERYONE, Group
from mobwright.model.world.entities import Player

SERVER_NODES = ("mobwright.go", "mobwright.timings")
"""Those of the commands that only a live server has."""


def groups_say(groups: Mapping[str, Group], player: Player, node: str, perk: bool) -> bool | None:
    """The most exact entry decides. On a tie a named group beats `default`, then a denial wins."""
    node = node.casefold()
    verdicts = [
        (len(stem) + (stem == node), name != EVERYONE, entry.startswith("-"))
        for name, entry in _entries(groups, player)
        for pattern in [pattern_of(entry)]
        for stem in [pattern.removesuffix("*")]
        if _covers(pattern, node) and (stem or not perk)
    ]
    return not max(verdicts)[2] if verdicts else None


def pattern_of(entry: str) -> str:
    """What it grants or denies."""
    return entry.strip().casefold().removeprefix("-").strip()


def _covers(pattern: str, node: str) -> bool:
    return node.startswith(pattern[:-1]) if pattern.endswith("*") else node == pattern


def idle_entries(groups: Mapping[str, Group], nodes: Collection[str]) -> list[tuple[str, str]]:
    """The group and the text of each entry that covers none of `nodes`, which are in lower case."""
    return [
        (name, entry)
        for name, group in groups.items()
        for entry in group.permissions
        if not any(_covers(pattern_of(entry), node) for node in nodes)
    ]


def _entries(groups: Mapping[str, Group], player: Player) -> Iterator[tuple[str, str]]:
    for name, group in groups.items():
        if group.permissions and (
            name == EVERYONE
            or (name == ADMINISTRATORS and player.operator)
            or any(_is_named(player, member.strip()) for member in group.members)
        ):
            yield from ((name, entry.strip().casefold()) for entry in group.permissions)


def _is_named(player: Player, member: str) -> bool:
    """Mojang gives a name to one account in every letter case. Offline, `ANA` is not `ana`."""
    if member.casefold() == player.name.casefold():
        return member == player.name or player.id != _offline_id(player.name)
    return member.casefold() == player.id.casefold()


def _offline_id(name: str) -> str:
    digest = hashlib.md5(f"OfflinePlayer:{name}".encode(), usedforsecurity=False).digest()
    return str(uuid.UUID(bytes=digest, version=3))
