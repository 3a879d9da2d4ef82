"""Who is in a party of bots. It is plain data, which can be sent to another process."""

from collections.abc import Mapping

import attrs

from mobwright.arena.bots.proficiency import Level
from mobwright.arena.bots.tactics import Role, Tactics
from mobwright.model.items.items import Equipment, Item

MAX_BOTS = 100
MAX_BOT_LEVEL = 1000
SPARE = "spare"
"""Stands beside the six slots for the weapon that a bot takes up when its first is of no use."""


class PartyError(ValueError):
    """Its message says where the mistake was written, and may have a line for each of several."""


@attrs.frozen(kw_only=True)
class Piece:
    """How one item differs from what the bot would have had."""

    material: str | None = None
    """Also STAFF or WAND."""
    item: str | None = None
    """A file of `customitems/`, in place of a material."""
    level: int | None = None
    enchantments: Mapping[str, int] = attrs.Factory(dict)


@attrs.frozen
class Member:
    """A bot with every skill at `level`, and by default unenchanted elite gear of that level."""

    name: str
    level: int
    form: str | None = None
    """The id of its class."""
    class_level: int | None = attrs.field(default=None, kw_only=True)
    """By default the highest that its skills allow."""
    gear_level: int | None = attrs.field(default=None, kw_only=True)
    gear: Mapping[str, Piece | None] = attrs.field(factory=dict, kw_only=True)
    """By slot, or `SPARE`. None leaves it empty."""
    loot: str | None = attrs.field(default=None, kw_only=True)
    """The difficulty from whose class loot its stock gear takes its enchantments."""
    bonuses: tuple[str, ...] | None = attrs.field(default=None, kw_only=True)
    """By default it chooses its own."""
    skill: Level | None = attrs.field(default=None, kw_only=True)
    """By default that of the plan."""
    role: Role | None = attrs.field(default=None, kw_only=True)
    """By default that of its class."""
    tactics: Tactics = attrs.field(factory=Tactics, kw_only=True)
    places: Mapping[str, str] = attrs.field(factory=dict, kw_only=True, eq=False)
    """If it comes from a file: the line of each of its fields, slots, bonuses and tactics."""

    @property
    def equipment(self) -> Equipment:
        """Its stock sword and armour."""

        def made_of(material: str) -> Item:
            return Item(material, level=self.gear_level or self.level)

        return Equipment(
            main_hand=made_of("DIAMOND_SWORD"),
            helmet=made_of("IRON_HELMET"),
            chestplate=made_of("IRON_CHESTPLATE"),
            leggings=made_of("IRON_LEGGINGS"),
            boots=made_of("IRON_BOOTS"),
        )

    def error(self, about: str, problem: str) -> PartyError:
        return PartyError(f"{self.places.get(about, '--party')}: {problem}")


def default_name(form: str | None, place: int) -> str:
    return f"{form or 'bot'}-{place}"


def parse_party(spec: str) -> tuple[Member, ...]:
    """`10,cleric:12` is a bot of level 10 with no class, and a cleric of level 12."""
    parts = [part.strip() for part in spec.split(",")]
    if len(parts) > MAX_BOTS:
        raise PartyError(f"--party: {len(parts)} is past the limit of {MAX_BOTS} bots")
    return tuple(_member(part, place) for place, part in enumerate(parts, 1))


def _member(part: str, place: int) -> Member:
    form, _, level = (piece.strip() for piece in part.lower().rpartition(":"))
    if not (level.isdecimal() and len(level) < 10 and 1 <= int(level) <= MAX_BOT_LEVEL):
        example = f"{level}:30" if level.isidentifier() and not form else "10,10 or paladin:30"
        problem = f"{level!r} is not a level from 1 to {MAX_BOT_LEVEL}; write as in {example}"
        raise PartyError(f"--party: {problem}")
    return Member(default_name(form, place), int(level), form or None)
