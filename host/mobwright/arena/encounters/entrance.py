"""How bots get into a dungeon: by the chat commands and menus that players use."""

import functools
from collections.abc import Iterator, Sequence

import attrs

from mobwright.arena.bots.training import invitations
from mobwright.arena.encounters.plan import UnplayableError
from mobwright.arena.server.server import Server
from mobwright.content import Content
from mobwright.hookspecs import hookimpl
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.protocol.effects import Effect, MenuShown, Message
from mobwright.model.protocol.inputs import CommandTyped
from mobwright.model.rules.matches import Dungeon
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Player

_INVITED = 4
_NEEDED = (
    "elitemobs.party",
    "elitemobs.dungeon.tp",
    "elitemobs.dungeon.anylevel",
    "elitemobs.instance.start",
)


class Tickets:
    """A plugin that lets bots in, whatever their levels and the server's permission groups."""

    def __init__(self, package: PackageDefinition) -> None:
        self._granted = {*_NEEDED, package.permission}

    @hookimpl
    def has_permission(self, permission: str) -> bool | None:
        return permission in self._granted or None


@functools.lru_cache(maxsize=8)
def opened_to(content: Content, package_id: str, party_size: int) -> Content:
    """The content with this package enabled, and taking a party of this size."""
    package = content.packages.get(package_id) or content.disabled_packages[package_id]
    opened = attrs.evolve(
        package,
        is_enabled=True,
        enchantment_challenge=False,
        min_player_count=min(package.min_player_count, party_size),
        max_player_count=max(package.max_player_count, party_size),
    )
    if opened == package:
        return content
    return attrs.evolve(content, packages={**content.packages, package_id: opened})


def enter(
    server: Server, players: Sequence[Player], package: PackageDefinition, dungeon: Dungeon
) -> Iterator[list[Effect]]:
    """Yields the effects of each tick, until all are in the lobby and the countdown has begun."""
    leader, matches, said = players[0], server.game.matches, list[Effect]()

    def step(*typed: CommandTyped) -> list[Effect]:
        said.extend(effects := server.step(typed))
        return effects

    invited = invitations(leader, players[1 : 1 + _INVITED])
    yield (asked := step(*invited, CommandTyped(leader.id, _request(package, dungeon))))
    checks = (it for it in asked if isinstance(it, MenuShown))
    if answers := [CommandTyped(it.player, str(it.menu.entries[0].command)) for it in checks]:
        yield step(*answers)
    yield step()
    if match := matches.of(leader):
        join = f"em dungeon join {_word(match.world)}"
        yield step(*(CommandTyped(it.id, join) for it in players if not matches.of(it)))
    if not all(map(matches.of, players)):
        refusals = (it.text for it in said if isinstance(it, Message) and it.text.startswith("&c"))
        reason = unstyled([*refusals, ""][0])
        raise UnplayableError(f"the bots could not enter {package.id}. {reason}".strip())
    yield step(CommandTyped(leader.id, "em start"))


def _request(package: PackageDefinition, dungeon: Dungeon) -> str:
    chosen = dungeon.difficulty
    difficulty = f"#{dungeon.difficulties.index(chosen) + 1}" if chosen else "-"
    return f"em dungeon enter {_word(package.id)} {difficulty} {dungeon.level or ''}"


def _word(name: str) -> str:
    return "_".join(name.split())
