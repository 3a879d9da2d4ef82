"""The spawns that plugins and scripts ask for."""

from mobwright.engine.base.context import Part
from mobwright.engine.combat.flight import Flight
from mobwright.engine.combat.projectiles import Projectiles, looks_of
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.mobs.pets import Pets
from mobwright.engine.world.movement import capped
from mobwright.engine.world.spawning import Population
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.world import names
from mobwright.model.world.entities import Elite, Entity, Living, Loyalty, Mob, Payload, Projectile
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import all_species


class Spawns(Part):
    _population: Population
    _projectiles: Projectiles
    _flight: Flight
    _attributes: Attributes
    _pets: Pets
    _bosses: Bosses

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
        with self._nesting.event(f"spawning {boss.id}"):
            elite = self._bosses.build(boss, at, level, owner)
            elite.summoner, elite.natural = owner if reinforcement else None, natural
            self._bosses.spawn(elite, follows=reinforcement, silent=silent)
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
        if entity_type not in names.entity_types().current or entity_type == "PLAYER":
            raise RefusedError(f"{entity_type!r} is not an entity type that can be spawned")
        velocity, payload = velocity or Vec(), payload or Payload()
        if entity_type not in all_species():
            return self._projectiles.spawn(entity_type, at, velocity, owner, payload, reinforcement)
        mob = self._attributes.plain_mob(entity_type, at, owner=owner)
        self._population.introduce(
            mob, at, capped(velocity), looks_of(payload), follows=reinforcement
        )
        return mob

    def enlist(self, mob: Mob, loyalty: Loyalty | None) -> None:
        self._pets.enlist(mob, loyalty)

    def detonate(self, projectile: Projectile) -> None:
        if projectile.present:
            with self._nesting.event("detonating", projectile):
                self._flight.end(projectile, None)

    def remove(self, entity: Entity) -> None:
        self._population.remove(entity)
