"""The mobs that the world spawns by itself. A plugin says which of them become elites."""

from typing import TYPE_CHECKING

from mobwright.engine import anatomy
from mobwright.hookspecs import spawns as hooks
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Spawned
from mobwright.model.protocol.inputs import NaturalSpawn
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.species import all_species

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_DESPAWN_BLOCKS = 128
_DESPAWN_CHECK_TICKS = 200


def receive(engine: "Engine", spawn: NaturalSpawn) -> None:
    if spawn.entity_type not in all_species():
        hint = suggestion(spawn.entity_type, all_species())
        raise RefusedError(f"{spawn.entity_type!r} is not a type of mob{hint}")
    if spawn.id:
        engine.world.require_free(spawn.id)
    mob: Mob
    if boss := engine.hooks.ask(hooks.natural_elite, spawn):
        mob = engine.bosses.build(boss, spawn.location, None, None)
        mob.id, mob.natural = spawn.id or mob.id, True
        engine.bosses.spawn(mob)
    elif spawn.hosted:
        mob = anatomy.plain_mob(engine, spawn.entity_type, spawn.location)
        mob.id = spawn.id or mob.id
        engine.spawns.admit(mob, follows=False)
        engine.emit(Spawned(mob.id, mob.type, mob.name, mob.location, mob.velocity))
    else:
        return
    if spawn.from_spawner:
        mob.flags |= {"bred"}
    _despawn_when_alone(engine, mob, max(spawn.reach_blocks, _DESPAWN_BLOCKS))
    if isinstance(mob, Elite) and mob.alive:
        engine.hooks.tell(hooks.after_natural_elite_spawn, mob)


def _despawn_when_alone(engine: "Engine", mob: Mob, blocks: float) -> None:
    def check() -> None:
        if not mob.master and all(it.npc for it in engine.world.players_near(mob, blocks)):
            engine.spawns.remove(mob)
        elif mob.alive:
            engine.clock.after(_DESPAWN_CHECK_TICKS, check)

    engine.clock.after(_DESPAWN_CHECK_TICKS, check)
