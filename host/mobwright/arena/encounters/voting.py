"""Bots in a need/greed vote. Each needs the weapons of its own skill, and greeds on the rest."""

from collections.abc import Iterator, Sequence

from mobwright.arena.server.server import Server
from mobwright.model.items.items import Item
from mobwright.model.protocol.effects import (
    Effect,
    ItemGranted,
    MenuShown,
    Message,
    PluginFault,
    Save,
)
from mobwright.model.protocol.inputs import CommandTyped, TimeSet
from mobwright.model.rules.skills import skill_of
from mobwright.model.world.entities import Player

_VOTE_SECONDS = 60


def looks(players: Sequence[Player]) -> list[CommandTyped]:
    return [CommandTyped(player.id, "em loot") for player in players]


def needs(players: Sequence[Player], shown: Sequence[Effect]) -> Iterator[CommandTyped]:
    """What they click in the menus that their `looks` have opened."""
    menus = {it.player: it.menu for it in shown if isinstance(it, MenuShown)}
    for player in players:
        weapon = player.equipment.main_hand
        for entry in menus[player.id].entries if weapon and player.id in menus else ():
            suits = weapon and skill_of(Item(entry.icon)) is skill_of(Item(weapon.material))
            if suits and entry.command and not entry.marked:
                yield CommandTyped(player.id, entry.command)


def without_answers(effects: list[Effect]) -> list[Effect]:
    """A look at a vote is answered by a menu or a refusal, and neither is part of the fight."""
    return [
        it
        for it in effects
        if not (isinstance(it, MenuShown) or (isinstance(it, Message) and "no vote" in it.text))
    ]


def close_votes(server: Server, players: Sequence[Player]) -> list[Effect]:
    """Once the fight is over, puts the clock forward instead of playing out the minute."""
    shown = server.step(looks(players))
    later = TimeSet(server.game.clock.epoch_seconds + _VOTE_SECONDS)
    closed = server.step([*needs(players, shown), later])
    rewards = (ItemGranted, Message, PluginFault, Save)
    return [it for it in without_answers(shown + closed) if isinstance(it, rewards)]
