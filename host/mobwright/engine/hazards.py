"""Explosions, lightning, burning blocks and falls."""

import math
from typing import TYPE_CHECKING

from mobwright.engine import routes
from mobwright.model.items import gear
from mobwright.model.protocol.cosmetics import Particles, Sound
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Box, Location, Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_SAFE_FALL_BLOCKS = 3
_SOFT_LANDINGS = ("WATER", "COBWEB")
_VOID_Y = -128
_VOID_DAMAGE = 4
_LIGHTNING_DAMAGE = 5
_LIGHTNING_BURN_TICKS = 160
_LIGHTNING_PROOF_POWERS = ("attack_lightning.lua", "lightning_bolts.lua")
# The cause, the damage and the ticks of burning.
_BURNING_BLOCKS = {
    "FIRE": (Cause.FIRE, 1, 160),
    "SOUL_FIRE": (Cause.FIRE, 2, 160),
    "LAVA": (Cause.LAVA, 4, 300),
}


def explode(
    engine: "Engine", centre: Location, power: float, by: Living | None, damager: Entity | None
) -> None:
    if power <= 0:
        return
    engine.display.show(Particles("EXPLOSION", (centre,)))
    engine.display.show(Sound("entity.generic.explode", centre))
    for victim in engine.world.living_near(centre, 2 * power):
        if routes.is_spared(by, victim) or (isinstance(victim, Player) and not victim.fighting):
            continue
        distance, outward = victim.location.distance_to(centre), victim.eyes - centre
        # Looking from the eyes, since the centre may lie on the face of a block.
        hidden = engine.blocks.first_solid(victim.eyes, outward * -0.999) is not None
        impact = 0.0 if hidden else max(0.0, 1 - distance / (2 * power))
        amount = 7 * power * (impact * impact + impact) + 1
        routes.damage(engine, by, victim, amount, Cause.ENTITY_EXPLOSION, damager)
        if push := impact * gear.share_left(victim, "BLAST_PROTECTION"):
            engine.bodies.set_velocity(victim, victim.velocity + outward.unit() * push)


def lightning(engine: "Engine", at: Location) -> None:
    bolt = f"e{engine.world.next_serial()}"
    engine.emit(Spawned(bolt, "LIGHTNING_BOLT", "Lightning Bolt", at, Vec()))
    for victim in engine.world.living_in(at.world, Box.around(at.shifted(y=3), 3, 6, 3)):
        powers = victim.boss.powers if isinstance(victim, Elite) else ()
        if not any(entry.power in _LIGHTNING_PROOF_POWERS for entry in powers):
            routes.damage(engine, None, victim, _LIGHTNING_DAMAGE, Cause.LIGHTNING)
            engine.statuses.ignite(victim, _LIGHTNING_BURN_TICKS)
    engine.emit(Removed(bolt))


def touch_blocks(engine: "Engine", living: Living) -> None:
    terrain = engine.world.space(living.world).terrain
    if living.y < _VOID_Y and math.isinf(terrain.floor_y):
        routes.damage(engine, None, living, _VOID_DAMAGE, Cause.VOID)
    if not terrain.has_blocks:
        return
    material = terrain.material((math.floor(living.x), math.floor(living.y), math.floor(living.z)))
    if material in _BURNING_BLOCKS:
        cause, amount, burn_ticks = _BURNING_BLOCKS[material]
        routes.damage(engine, None, living, amount, cause)
        engine.statuses.ignite(living, burn_ticks)
    elif material in _SOFT_LANDINGS:
        living.fall_distance = 0.0
        if material == "WATER":
            engine.statuses.ignite(living, 0, replace=True)


def fall(engine: "Engine", living: Living, dropped: float) -> None:
    """Takes note of one tick's descent, and hurts the body when it lands."""
    if dropped <= 0 and not living.fall_distance:
        return
    floats = "LEVITATION" in living.statuses or "SLOW_FALLING" in living.statuses
    living.fall_distance = 0.0 if floats else living.fall_distance + max(dropped, 0.0)
    if not living.on_ground:
        return
    safe_blocks = _SAFE_FALL_BLOCKS + living.status_level("JUMP_BOOST")
    amount = math.floor(living.fall_distance + 1e-6 - safe_blocks)
    hurts = amount > 0 and "no_fall" not in living.flags
    if hurts and engine.blocks.material(living.location) not in _SOFT_LANDINGS:
        routes.damage(engine, None, living, amount, Cause.FALL)
    # Only now, so that the damage hooks can read how far it was.
    living.fall_distance = 0.0
