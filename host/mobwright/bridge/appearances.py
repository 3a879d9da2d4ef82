"""Adds an entity's equipment and looks after the effect that spawns it."""

from collections.abc import Iterable, Iterator

from mobwright.game import Game
from mobwright.model.protocol.cosmetics import Appearance
from mobwright.model.protocol.effects import Effect, EliteSpawned, EquipmentSet, Spawned
from mobwright.model.world.entities import Elite, Entity, Mob, Projectile

_SPAWNS = (Spawned, EliteSpawned)


def with_appearances(effects: Iterable[Effect], game: Game) -> Iterator[Effect]:
    for effect in effects:
        yield effect
        if isinstance(effect, _SPAWNS) and (it := game.world.entity(effect.entity)):
            if isinstance(it, Mob) and any(it.equipment):
                yield EquipmentSet(it.id, it.equipment)
            if traits := {name: value for name, value in _traits(it).items() if value}:
                yield Appearance(it.id, traits)


def _traits(entity: Entity) -> dict[str, object]:
    if isinstance(entity, Projectile):
        return {"material": entity.payload.material}
    if isinstance(entity, Elite):
        boss = entity.boss
        slime_size = boss.slime_size if entity.type in ("SLIME", "MAGMA_CUBE") else None
        return {"size": entity.size, "baby": boss.is_baby, "slime_size": slime_size}
    return {}
