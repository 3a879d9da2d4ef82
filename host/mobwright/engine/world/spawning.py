"""Putting entities into a world, counting them against their boss, and taking them out."""

from collections import Counter
from collections.abc import Mapping

import attrs

from mobwright._core import EDGE
from mobwright.engine.base.context import Part
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies, within_edge
from mobwright.engine.world.sides import discharge
from mobwright.hookspecs.combat import after_elite_remove
from mobwright.model.limits import MAX_LIVING_SUMMONS, MAX_PROJECTILES, LimitError, RefusedError
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.world.entities import Elite, Entity, Living, Mob, Player
from mobwright.model.world.geometry import Location, Vec

_Account = tuple[Elite, bool]
"""The boss at the head of a line of summons, and whether the count is of the living."""


class Population(Part):
    _world: World
    _bodies: Bodies
    _account_of: dict[Entity, _Account] = attrs.Factory(dict)
    _leader_of: dict[Entity, Elite] = attrs.Factory(dict)
    _counts: Counter[_Account] = attrs.Factory(Counter)
    _dead: list[Mob] = attrs.Factory(list)

    def introduce(
        self,
        entity: Entity,
        at: Location,
        velocity: Vec,
        looks: Mapping[str, object],
        *,
        follows: bool = False,
    ) -> None:
        """Admits anything but an elite, and tells the driver."""
        entity.vx, entity.vy, entity.vz = velocity.x, velocity.y, velocity.z
        self.admit(entity, follows=follows)
        owner = entity.owner.id if entity.owner else None
        self._emit(Spawned(entity.id, entity.type, entity.name, at, velocity, owner, looks))

    def admit(self, entity: Entity, *, follows: bool) -> None:
        """Puts it into the world, unless its boss has too many. A follower goes when that does."""
        owner = entity.owner
        if isinstance(owner, Elite):
            if max(map(abs, (entity.x, entity.y, entity.z))) > EDGE:
                raise LimitError(f"past the limit of {EDGE:,.0f} blocks from the origin")
            living = isinstance(entity, Living)
            account = self._account_of.get(owner, (owner,))[0], living
            limit = MAX_LIVING_SUMMONS if living else MAX_PROJECTILES
            if self._counts[account] >= limit:
                what = "living summons" if living else "projectiles and falling blocks"
                raise LimitError(f"past the limit of {limit:,} {what}: {_lineage(owner)}")
            self._counts[account] += 1
            self._account_of[entity] = account
            if follows and owner.present:
                self._world.followers.setdefault(owner, {})[entity] = None
                self._leader_of[entity] = owner
        if isinstance(entity, Mob) and (at := within_edge(entity.location)) is not entity.location:
            entity.x, entity.y, entity.z, entity.home = at.x, at.y, at.z, at
        self._world.add(entity)
        self._ledger.admit(entity)

    def remove(self, entity: Entity) -> None:
        if isinstance(entity, Player):
            raise RefusedError("only the driver can remove a player")
        if not entity.present:
            return
        self.dismount_all(entity)
        if isinstance(entity, Mob):
            discharge(entity)
        self._world.discard(entity)
        self._ledger.shots.pop(entity, None)
        if account := self._account_of.pop(entity, None):
            self._counts[account] -= 1
            if not self._counts[account]:
                del self._counts[account]
        if leader := self._leader_of.pop(entity, None):
            self._world.followers.get(leader, {}).pop(entity, None)
        self._emit(Removed(entity.id))
        if isinstance(entity, Elite):
            self._events.elite_removed(entity)
            self._hooks.tell(after_elite_remove, entity)

    def dismount_all(self, entity: Entity) -> None:
        for rider in (entity, *entity.passengers):
            self._bodies.ride(rider, None)

    def remove_after_tick(self, mob: Mob) -> None:
        """Its body stays until the end of the tick."""
        self._dead.append(mob)

    def remove_the_dead(self) -> None:
        while self._dead:
            self.remove(self._dead.pop(0))


def _lineage(elite: Elite) -> str:
    """Who summoned whom, with each file named once."""
    files: dict[str, None] = {}
    ancestor: Living | None = elite
    while isinstance(ancestor, Elite):
        files[ancestor.boss.id] = None
        ancestor = ancestor.owner
    return " > ".join(reversed(files))
