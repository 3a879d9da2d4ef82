"""What the groups of `mobwright.yml` say about a permission."""

from collections.abc import Iterator, Mapping

from mobwright.model.entities import Player
from mobwright.model.settings import ADMINISTRATORS, EVERYONE, Group


def groups_say(groups: Mapping[str, Group], player: Player, node: str, perk: bool) -> bool | None:
    """The most exact entry decides. On a tie a named group beats `default`, then a denial wins."""
    node = node.casefold()
    verdicts = [
        (len(stem) + (stem == node), name != EVERYONE, entry.startswith("-"))
        for name, entry in _entries(groups, player)
        for pattern in [entry.removeprefix("-").strip()]
        for stem in [pattern.removesuffix("*")]
        if (node.startswith(stem) if pattern.endswith("*") else node == stem) and (stem or not perk)
    ]
    return not max(verdicts)[2] if verdicts else None


def _entries(groups: Mapping[str, Group], player: Player) -> Iterator[tuple[str, str]]:
    known_as = player.name.casefold(), player.id.casefold()
    for name, group in groups.items():
        if group.permissions and (
            name == EVERYONE
            or (name == ADMINISTRATORS and player.operator)
            or any(member.strip().casefold() in known_as for member in group.members)
        ):
            yield from ((name, entry.strip().casefold()) for entry in group.permissions)
