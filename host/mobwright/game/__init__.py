"""A plugin reads and changes the game through `Game`, as in `game.combat.heal(player, 4)`.

A method that is given an impossible argument, such as a number that is not finite, raises
`RefusedError` and changes nothing. A method that is given a dead or removed entity does nothing.
"""

from collections.abc import Callable

import attrs

from mobwright.game.blocks import Blocks
from mobwright.game.bodies import Bodies, Spawns
from mobwright.game.classes import Abilities, Classes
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


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Game:
    """Everything that a plugin or a script can do, in parts such as `world` and `combat`."""

    _content: Callable[[], Catalogue]
    """A function, because a reload replaces the content."""
    clock: Clock
    world: World
    combat: Combat
    statuses: Statuses
    bodies: Bodies
    spawns: Spawns
    blocks: Blocks
    items: Items
    display: Display
    matches: Matches
    players: Players
    profiles: Profiles
    archive: Archive
    classes: Classes
    gathering: Gathering
    abilities: Abilities
    hooks: Hooks

    @property
    def content(self) -> Catalogue:
        return self._content()
