"""`/do`: what a player does with keys and mouse, as commands for the console."""

import functools
from collections import deque
from collections.abc import Callable, Iterator
from typing import Annotated

from mobwright.arena.server import interactions
from mobwright.engine.combat.wear import ARMOR_SLOTS
from mobwright.game import Game
from mobwright.hookspecs import hookimpl
from mobwright.model.commands import Command, Menu, MenuEntry, Reply
from mobwright.model.config.settings import Between
from mobwright.model.items.gear import max_durability
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import TICKS_PER_SECOND, RefusedError
from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.skills import skill_of
from mobwright.model.text import literal, spoken
from mobwright.model.world import names
from mobwright.model.world.entities import Player

Times = Annotated[int, Between(1, 10_000)]
Action = Callable[[], list[Input]]

_TICKS_BETWEEN_FALLS = 20


class ConsoleActions:
    def __init__(self, game: Game) -> None:
        self.queued: deque[Action] = deque()
        """One for each of the coming ticks."""
        self.items: list[Item] = []
        self.worn: dict[Slot, Item] = {}
        self.fights = True
        self._game = game

    @hookimpl
    def chat_commands(self) -> list[Command]:
        blocks = {"block": names.blocks}
        digging = (self.mine, self.dig, self.chop, self.harvest, self.place)
        others = (self.fish, self.fall, self.repair, self.wait, self.fight, self.equip)
        return [
            *(Command(f"do {action.__name__}", action, choices=blocks) for action in digging),
            *(Command(f"do {action.__name__}", action) for action in others),
        ]

    def mine(self, player: Player, block: str = "STONE", times: Times = 1) -> None:
        """Breaks a block with a pickaxe."""
        self._repeat(times, interactions.break_block, self._game, player, block, None, "PICKAXE")

    def dig(self, player: Player, block: str = "DIRT", times: Times = 1) -> None:
        """Breaks a block with a shovel."""
        self._repeat(times, interactions.break_block, self._game, player, block, None, "SHOVEL")

    def chop(self, player: Player, block: str = "OAK_LOG", times: Times = 1) -> None:
        """Breaks a block with an axe."""
        self._repeat(times, interactions.break_block, self._game, player, block, None, "AXE")

    def harvest(self, player: Player, block: str = "WHEAT", times: Times = 1) -> None:
        """Picks a ripe plant."""
        self._repeat(times, interactions.break_block, self._game, player, block)

    def place(self, player: Player, block: str) -> None:
        """Puts a block where the next one will be broken."""
        self._repeat(1, interactions.place, player, block)

    def fish(self, player: Player, times: Times = 1) -> None:
        """Lands a catch."""
        self._repeat(times, interactions.fish, player)

    def fall(self, player: Player, blocks: Annotated[float, Between(0, 300)] = 8) -> None:
        """Drops from a height."""
        self._repeat(1, interactions.fall, player, blocks)
        self._repeat(_TICKS_BETWEEN_FALLS, list)

    def repair(self, player: Player, item: str = "IRON_SWORD") -> None:
        """Takes a half-worn item to an anvil."""
        if not (durability := max_durability(Item(item.upper()))):
            raise RefusedError(f"{item} is no item that wears out, such as IRON_SWORD")
        self._repeat(1, interactions.repair, player, Item(item.upper(), wear=durability // 2))

    def wait(self, player: Player, seconds: Annotated[float, Between(0, 3600)] = 1) -> None:
        """Lets time pass."""
        self._repeat(round(seconds * TICKS_PER_SECOND), list)

    def fight(self, player: Player, on: bool = True) -> str:
        """Whether a bot fights for you. It does at first."""
        self.fights = on
        return "&7A bot fights for you." if on else "&7You stand still."

    def equip(self, player: Player, number: Annotated[int, Between(1)] | None = None) -> Reply:
        """Lists your loot, or puts on one piece of it."""
        if number is None:
            return (
                Menu("Your loot", tuple(self._entries())) if self.items else "&7You have no loot."
            )
        if number > len(self.items):
            raise RefusedError("you have no such item; /do equip lists them")
        item = self.items[number - 1]
        if (slot := _slot_of(item)) is None:
            raise RefusedError(f"{item.material} cannot be worn or wielded")
        self.worn[slot] = item
        return f"&7You take up {_label(item)}&7."

    def _entries(self) -> Iterator[MenuEntry]:
        for number, item in enumerate(self.items, 1):
            if _slot_of(item):
                yield MenuEntry(
                    _label(item), f"do equip {number}", marked=item in self.worn.values()
                )

    def _repeat(self, times: int, action: Callable[..., list[Input]], *arguments: object) -> None:
        self.queued += [functools.partial(action, *arguments)] * times


def _slot_of(item: Item) -> Slot | None:
    if item.material == "SHIELD":
        return Slot.OFF_HAND
    fitting = (slot for slot in ARMOR_SLOTS if item.material.endswith(slot.name))
    return next(fitting, Slot.MAIN_HAND if skill_of(item) else None)


def _label(item: Item) -> str:
    name = item.name or literal(spoken(item.material).title())
    return f"{name} &7(level {item.level})" if item.level else name
