"""The mobs that the world spawns by itself. A plugin says which of them become elites."""

from mobwright.engine.base.context import Part
from mobwright.engine.mobs.attributes import Attributes
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import within_edge
from mobwright.engine.world.spawning import Population
from mobwright.hookspecs import spawns as hooks
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.inputs import NaturalSpawn
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.geometry import Vec
from mobwright.model.world.species import all_species

_DESPAWN_BLOCKS = 128
_DESPAWN_CHECK_TICKS = 200


class NaturalSpawns(Part):
    _world: World
    _population: Population
    _attributes: Attributes
    _bosses: Bosses

    def receive(self, spawn: NaturalSpawn) -> None:
        if spawn.entity_type not in all_species():
            hint = suggestion(spawn.entity_type, all_species())
            raise RefusedError(f"{spawn.entity_type!r} is not a type of mob{hint}")
        if spawn.id:
            self._world.require_free(spawn.id)
        mob: Mob
        if boss := self._hooks.ask(hooks.natural_elite, spawn):
            mob = self._bosses.build(boss, spawn.location, None, None)
            mob.id, mob.natural = spawn.id or mob.id, True
            self._bosses.spawn(mob)
        elif spawn.hosted:
            mob = self._attributes.plain_mob(spawn.entity_type, spawn.location)
            mob.id = spawn.id or mob.id
            self._population.introduce(mob, within_edge(mob.location), Vec(), {})
        else:
            return
        if spawn.from_spawner:
            mob.flags |= {"bred"}
        self._despawn_when_alone(mob, max(spawn.reach_blocks, _DESPAWN_BLOCKS))
        if isinstance(mob, Elite) and mob.alive:
            self._hooks.tell(hooks.after_natural_elite_spawn, mob)

    def _despawn_when_alone(self, mob: Mob, blocks: float) -> None:
        def check() -> None:
            if not mob.master and all(it.npc for it in self._world.players_near(mob, blocks)):
                self._population.remove(mob)
            elif mob.alive:
                self._clock.after(_DESPAWN_CHECK_TICKS, check)

        self._clock.after(_DESPAWN_CHECK_TICKS, check)
