from collections.abc import Sequence
from typing import Protocol

from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Box, Location


class World(Protocol):
    """Finding entities. Results are in the order of spawning."""

    def entity(self, entity_id: str) -> Entity | None: ...

    def exists(self, world: str) -> bool:
        """Whether the driver has named this world, or anything has been in it."""

    def players(self, world: str | None = None) -> Sequence[Player]:
        """The players of one world or of all, the dead and spectators included."""

    def entities(self, world: str) -> Sequence[Entity]: ...

    def players_near(self, centre: Location | Entity, radius: float) -> Sequence[Player]:
        """The players whose feet are within `radius`, dead or alive and in any game mode."""

    def living_near(self, centre: Location, radius: float) -> Sequence[Living]:
        """The living entities whose feet are within `radius`."""

    def living_in(self, world: str, box: Box) -> Sequence[Living]:
        """The living entities whose bounding box overlaps this box."""

    def entities_in(self, world: str, box: Box) -> Sequence[Entity]:
        """Like `living_in`, but includes projectiles and other entities that are not alive."""

    def summons_of(self, elite: Elite) -> Sequence[Entity]:
        """The elite's reinforcements, and whatever else is removed along with them."""
