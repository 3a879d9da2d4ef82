"""The entries of a boss's `uniqueLootList`."""

import enum

import attrs

from mobwright.model.definitions.items import ItemDefinition


class DropSharing(enum.StrEnum):
    """The widest loot vote that a drop may go to. With no vote, whoever rolled it gets it."""

    PERSONAL = "personal"
    PARTY = "party"
    DUNGEON = "dungeon"
    """The dungeon's vote; outside a dungeon, the party's."""


@attrs.frozen
class LootEntry:
    """One independent roll. Exactly one of `item`, `material`, `coins` and `command` is set."""

    item: str | None = None
    material: str | None = None
    coins: int | None = None
    command: str | None = None
    chance: float = 1.0
    amount: int = 1
    permission: str | None = None
    difficulty_ids: tuple[str, ...] | None = None
    line: int = attrs.field(default=1, eq=False)

    @property
    def label(self) -> str:
        """What it gives, in a few words."""
        if self.coins is not None:
            return f"{self.coins:,} coins"
        return self.item or self.material or f"/{self.command}"

    def permissions(self, item: ItemDefinition | None) -> tuple[str, ...]:
        """What a player must hold to get this entry's `item`."""
        return tuple(filter(None, (self.permission, item.permission if item else None)))
