"""Who is in a party of bots, and what they carry."""

import attrs

from mobwright.model.items import Equipment, Item

MAX_BOTS = 100
MAX_BOT_LEVEL = 1000


class PartyError(ValueError):
    pass


@attrs.frozen
class Member:
    """A bot with every skill at `level`, and unenchanted elite gear of that level."""

    name: str
    level: int

    @property
    def bow(self) -> Item:
        return Item("BOW", level=self.level)

    @property
    def equipment(self) -> Equipment:
        def made_of(material: str) -> Item:
            return Item(material, level=self.level)

        return Equipment(
            main_hand=made_of("DIAMOND_SWORD"),
            helmet=made_of("IRON_HELMET"),
            chestplate=made_of("IRON_CHESTPLATE"),
            leggings=made_of("IRON_LEGGINGS"),
            boots=made_of("IRON_BOOTS"),
        )


def parse_party(spec: str) -> tuple[Member, ...]:
    """`10,10,12` is three bots of those levels."""
    parts = [part.strip() for part in spec.split(",")]
    if len(parts) > MAX_BOTS:
        raise PartyError(f"a party of {len(parts)} is past the limit of {MAX_BOTS} bots")
    return tuple(Member(f"bot-{place}", _level(part)) for place, part in enumerate(parts, 1))


def _level(part: str) -> int:
    if ":" in part:
        raise PartyError(f"{part!r} names a class, and no plugin provides any; write levels alone")
    if not (part.isdecimal() and len(part) < 10 and 1 <= int(part) <= MAX_BOT_LEVEL):
        raise PartyError(f"{part!r} is not a level from 1 to {MAX_BOT_LEVEL}; write as in 10,10,12")
    return int(part)
