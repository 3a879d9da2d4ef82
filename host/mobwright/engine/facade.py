"""What a plugin is handed as its `Game`."""

import attrs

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
from mobwright.hosting.settings import Settings
from mobwright.model.definitions import Catalogue


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Facade:
    _settings: Settings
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
        return self._settings.content
