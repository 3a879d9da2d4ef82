"""Bringing entities into a world, counting them against their boss, and taking them out."""

from collections import Counter
from typing import TYPE_CHECKING

from mobwright.engine import anatomy, companions, projectiles
from mobwright.engine.bodies import capped
from mobwright.engine.physics import EDGE, within_edge
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.limits import MAX_LIVING_SUMMONS, MAX_PROJECTILES, LimitError, RefusedError
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.world import names
from mobwright.model.world.entities import (
    Elite,
    Entity,
    Living,
    Loyalty,
    Mob,
    Payload,
    Player,
    Projectile,
)
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import all_species

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_Account = tuple[Elite, bool]
"""The boss at the head of a line of summons, and whether the count is of the living."""


class Spawns:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self._account_of: dict[Entity, _Account] = {}
        self._leader_of: dict[Entity, Elite] = {}
        self._counts: Counter[_Account] = Counter()
        self._dead: list[Mob] = []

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
        with self._engine.nesting.event(f"spawning {boss.id}"):
            elite = self._engine.bosses.build(boss, at, level, owner)
            elite.summoner, elite.natural = owner if reinforcement else None, natural
            self._engine.bosses.spawn(elite, follows=reinforcement, silent=silent)
            return elite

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
        engine = self._engine
        if entity_type not in names.entity_types().current or entity_type == "PLAYER":
            raise RefusedError(f"{entity_type!r} is not an entity type that can be spawned")
        velocity, payload = capped(velocity or Vec()), payload or Payload()
        entity: Entity
        if entity_type in all_species():
            entity = anatomy.plain_mob(engine, entity_type, at)
        else:
            entity = projectiles.build(engine, entity_type, at, velocity, owner, payload)
        entity.owner = owner
        entity.vx, entity.vy, entity.vz = velocity.x, velocity.y, velocity.z
        self.admit(entity, follows=reinforcement)
        looks = (
            {"material": payload.material, **payload.looks} if payload.material else payload.looks
        )
        owner_id = owner.id if owner else None
        engine.emit(Spawned(entity.id, entity_type, entity.name, at, velocity, owner_id, looks))
        return entity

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
                self._engine.world.followers.setdefault(owner, {})[entity] = None
                self._leader_of[entity] = owner
        if isinstance(entity, Mob) and (at := within_edge(entity.location)) is not entity.location:
            entity.x, entity.y, entity.z, entity.home = at.x, at.y, at.z, at
        self._engine.world.add(entity)
        self._engine.ledger.admit(entity)

    def enlist(self, mob: Mob, loyalty: Loyalty | None) -> None:
        if isinstance(mob, Elite):
            raise RefusedError("an elite serves nobody")
        if mob.alive:
            companions.enlist(self._engine, mob, loyalty)

    def detonate(self, projectile: Projectile) -> None:
        if projectile.present:
            with self._engine.nesting.event("detonating", projectile):
                projectiles.end(self._engine, projectile, None)

    def remove(self, entity: Entity) -> None:
        if isinstance(entity, Player):
            raise RefusedError("only the driver can remove a player")
        if not entity.present:
            return
        engine = self._engine
        self.unhitch(entity)
        if isinstance(entity, Mob):
            companions.discharge(entity)
        engine.world.discard(entity)
        engine.ledger.shots.pop(entity, None)
        if account := self._account_of.pop(entity, None):
            self._counts[account] -= 1
            if not self._counts[account]:
                del self._counts[account]
        if leader := self._leader_of.pop(entity, None):
            engine.world.followers.get(leader, {}).pop(entity, None)
        engine.emit(Removed(entity.id))
        if isinstance(entity, Elite):
            engine.bosses.removed(entity)

    def unhitch(self, entity: Entity) -> None:
        for rider in (entity, *entity.passengers):
            self._engine.bodies.ride(rider, None)

    def bury(self, mob: Mob) -> None:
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
