"""Chat commands and menus."""

from collections.abc import Callable, Iterable, Mapping

import attrs

from mobwright.model.world.entities import Player


@attrs.frozen
class MenuEntry:
    """One entry of a menu. Choosing it runs `command` as if the player had typed it."""

    label: str
    command: str | None = None
    lore: tuple[str, ...] = ()
    icon: str = "PAPER"
    marked: bool = False
    """It is switched on, or is the present choice."""


@attrs.frozen
class Menu:
    """Plain data, so that a driver may show it as a chest, a form or a numbered list."""

    title: str
    entries: tuple[MenuEntry, ...] = attrs.field(converter=tuple[MenuEntry, ...])


Reply = str | Iterable[str] | Menu | None
"""What a command returns: a chat line, several (a generator will do), or a menu."""


@attrs.frozen
class Sender:
    """Who typed a command: a player, or with None the server's console."""

    player: Player | None
    tell: Callable[[str], None]
    """Sends the sender a line. Use it for an answer that comes after the command has returned."""


@attrs.frozen
class Command:
    """A chat command, such as `em skill set`. Parsing, completion and help follow from `function`.

    Its first parameter is a `Sender`, or a `Player` if only players may use it. The others are
    one word each: a str, int, float, bool or enum; an online `Player`; a `BossDefinition`,
    `ItemDefinition` or `PackageDefinition`; or `Annotated[int, Between(1, 9)]`. One with a default
    may be left out. The first line of its docstring is the help. It returns a `Reply`, and turns
    the sender down by raising `RefusedError` with plain text.
    """

    path: str
    function: Callable[..., Reply]
    permission: str | None = None
    for_everyone: bool = attrs.field(default=False, kw_only=True)
    """Players hold `permission` unless a group denies it."""
    choices: Mapping[str, Callable[[], Iterable[str]]] = attrs.field(factory=dict, kw_only=True)
    """For a str parameter, by its name: the words that it may be, in any letter case."""
    menu: MenuEntry | None = attrs.field(default=None, kw_only=True)
    """Its entry in the menu of `/em`."""
