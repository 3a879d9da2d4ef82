from typing import Protocol

from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.world.entities import (
    Elite,
    Entity,
    Errand,
    Living,
    Loyalty,
    Mob,
    Payload,
    Projectile,
)
from mobwright.model.world.geometry import Location, Vec


class Bodies(Protocol):
    """Movement. For a player each of these is also an effect, for the driver to carry out."""

    def teleport(self, entity: Entity, to: Location, *, absolute: bool = False) -> None:
        """`absolute` says that content named the place, so that the arena lays a floor there."""

    def set_velocity(self, entity: Entity, velocity: Vec, *, willing: bool = False) -> None:
        """Blocks a tick; more than 100 is slowed to that. Nothing resists a `willing` move."""

    def knock_back(self, entity: Living, away: Vec, strength: float) -> None:
        """Minecraft's knockback, which an ordinary hit gives at a strength of 0.4."""

    def face(self, entity: Entity, direction: Vec) -> None: ...

    def set_gravity(self, entity: Entity, gravity: bool) -> None: ...

    def send(self, mob: Mob, errand: Errand) -> None:
        """Has it walk to within a block of the goal, in place of its chase."""

    def ride(self, rider: Entity, vehicle: Entity | None) -> bool:
        """Mounts, or with None dismounts. False if that is impossible or changes nothing."""

    def set_dragon_phase(self, mob: Mob, phase: str) -> None:
        """Ignored for all but an ender dragon, and for a name that Bukkit does not know."""

    def set_payload(self, projectile: Projectile, payload: Payload) -> None: ...

    def set_invulnerable(self, projectile: Projectile, invulnerable: bool) -> None:
        """The living get theirs from a status."""


class Spawns(Protocol):
    """Bringing entities into a world, and taking them out."""

    def boss(
        self,
        boss: BossDefinition,
        at: Location,
        *,
        level: int | None = None,
        owner: Elite | None = None,
        reinforcement: bool = False,
        silent: bool = False,
        natural: bool = False,
    ) -> Elite:
        """`owner` is the boss against whose limit it counts.

        As that one's `reinforcement` it pays no XP, and goes when its summoner does.
        If `silent`, its spawn message is not sent. A `natural` one is no boss to abilities.
        """

    def entity(
        self,
        entity_type: str,
        at: Location,
        *,
        velocity: Vec | None = None,
        owner: Living | None = None,
        payload: Payload | None = None,
        reinforcement: bool = False,
    ) -> Entity:
        """A plain mob, a projectile or any other entity. A projectile's `owner` has shot it."""

    def enlist(self, mob: Mob, loyalty: Loyalty | None) -> None:
        """Makes a plain mob a player's companion, changes its orders, or with None sets it free.

        It idles while its master is dead or in another world. Its owner decides when it goes.
        """

    def detonate(self, projectile: Projectile) -> None:
        """Ends it where it is, as if it had hit something."""

    def remove(self, entity: Entity) -> None:
        """Takes anything but a player away, with no death and no loot."""
