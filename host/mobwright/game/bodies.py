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
    """Movement. Moving a player also makes an effect, which the driver must carry out."""

    def teleport(self, entity: Entity, to: Location, *, absolute: bool = False) -> None:
        """`absolute` means that content gave the coordinates, so the arena lays a floor there."""

    def set_velocity(self, entity: Entity, velocity: Vec, *, willing: bool = False) -> None:
        """In blocks a tick, capped at 100. Nothing resists a `willing` move, such as a dash."""

    def knock_back(self, entity: Living, away: Vec, strength: float) -> None:
        """Applies Minecraft's knockback. An ordinary hit has a strength of 0.4."""

    def face(self, entity: Entity, direction: Vec) -> None: ...

    def set_gravity(self, entity: Entity, gravity: bool) -> None: ...

    def send(self, mob: Mob, errand: Errand) -> None:
        """Orders the mob to stop chasing, and walk to within a block of the goal."""

    def ride(self, rider: Entity, vehicle: Entity | None) -> bool:
        """Mounts the vehicle, or dismounts if it is None. Returns whether anything changed."""

    def set_dragon_phase(self, mob: Mob, phase: str) -> None:
        """Sets an ender dragon's phase by its Bukkit name. Other mobs and names are ignored."""

    def set_payload(self, projectile: Projectile, payload: Payload) -> None: ...

    def set_invulnerable(self, projectile: Projectile, invulnerable: bool) -> None:
        """For projectiles only. To make a living entity invulnerable, give it a status."""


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
        """Spawns a boss. It counts towards the limit on summons of its `owner`.

        A `reinforcement` pays no XP, and is removed with its owner. If `silent`, no spawn message
        is sent. Abilities treat a `natural` one as an ordinary elite, and not as a boss.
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
        """Spawns a plain mob, a projectile or another entity. `owner` is a projectile's shooter."""

    def enlist(self, mob: Mob, loyalty: Loyalty | None) -> None:
        """Makes a plain mob a player's companion or changes its orders. None sets it free.

        It idles while its master is dead or in another world. The caller must remove it.
        """

    def detonate(self, projectile: Projectile) -> None:
        """Ends the projectile where it is, as if it had hit something."""

    def remove(self, entity: Entity) -> None:
        """Removes any entity but a player, with no death and no loot."""
