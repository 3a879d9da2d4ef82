"""A plugin reads and changes the game through `Game`, as in `game.combat.heal(player, 4)`.

A method that is given an impossible argument, such as a number that is not finite, raises
`RefusedError` and changes nothing. A method that is given a dead or removed entity does nothing.
"""

from typing import Protocol

from mobwright.game.abilities import Abilities
from mobwright.game.blocks import Blocks
from mobwright.game.bodies import Bodies, Spawns
from mobwright.game.classes import Classes
from mobwright.game.clock import Clock
from mobwright.game.combat import Combat, Statuses
from mobwright.game.display import Display
from mobwright.game.gathering import Gathering
from mobwright.game.hooks import Hooks
from mobwright.game.items import Items
from mobwright.game.matches import Matches
from mobwright.game.players import Players
from mobwright.game.storage import Archive, Profiles
from mobwright.game.world import World
from mobwright.model.definitions import Catalogue


class Game(Protocol):
    """Everything that a plugin or a script can do, in parts such as `world` and `combat`."""

    @property
    def content(self) -> Catalogue: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def world(self) -> World: ...

    @property
    def combat(self) -> Combat: ...

    @property
    def statuses(self) -> Statuses: ...

    @property
    def bodies(self) -> Bodies: ...

    @property
    def spawns(self) -> Spawns: ...

    @property
    def blocks(self) -> Blocks: ...

    @property
    def items(self) -> Items: ...

    @property
    def display(self) -> Display: ...

    @property
    def matches(self) -> Matches: ...

    @property
    def players(self) -> Players: ...

    @property
    def profiles(self) -> Profiles: ...

    @property
    def archive(self) -> Archive: ...

    @property
    def classes(self) -> Classes: ...

    @property
    def gathering(self) -> Gathering: ...

    @property
    def abilities(self) -> Abilities: ...

    @property
    def hooks(self) -> Hooks: ...
