"""Explosions, lightning, burning blocks and falls."""

import math

from mobwright._core import CLIMBABLE, COBWEB, WATER
from mobwright.engine.base.context import Part
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.sides import is_spared
from mobwright.model.items import gear
from mobwright.model.protocol.cosmetics import Particles, Sound
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Box, Location, Vec

_SAFE_FALL_BLOCKS = 3
_SOFT_LANDINGS = WATER | COBWEB | CLIMBABLE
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


class Environment(Part):
    _world: World
    _bodies: Bodies
    _blocks: Blocks
    _statuses: Statuses
    _damage: DamageRouter

    def explode(
        self, centre: Location, power: float, by: Living | None, damager: Entity | None
    ) -> None:
        if power <= 0:
            return
        self._display.show(Particles("EXPLOSION", (centre,)))
        self._display.show(Sound("entity.generic.explode", centre))
        for victim in self._world.living_near(centre, 2 * power):
            if is_spared(by, victim) or (isinstance(victim, Player) and not victim.fighting):
                continue
            distance, outward = victim.location.distance_to(centre), victim.eyes - centre
            # Looking from the eyes, since the centre may lie on the face of a block.
            hidden = self._blocks.first_solid(victim.eyes, outward * -0.999) is not None
            impact = 0.0 if hidden else max(0.0, 1 - distance / (2 * power))
            amount = 7 * power * (impact * impact + impact) + 1
            self._damage.deal(by, victim, amount, Cause.ENTITY_EXPLOSION, damager)
            if push := impact * gear.share_left(victim, "BLAST_PROTECTION"):
                self._bodies.set_velocity(victim, victim.velocity + outward.unit() * push)

    def lightning(self, at: Location) -> None:
        bolt = f"e{self._world.next_serial()}"
        self._emit(Spawned(bolt, "LIGHTNING_BOLT", "Lightning Bolt", at, Vec()))
        for victim in self._world.living_in(at.world, Box.around(at.shifted(y=3), 3, 6, 3)):
            powers = victim.boss.powers if isinstance(victim, Elite) else ()
            if not any(entry.power in _LIGHTNING_PROOF_POWERS for entry in powers):
                self._damage.deal(None, victim, _LIGHTNING_DAMAGE, Cause.LIGHTNING)
                self._statuses.ignite(victim, _LIGHTNING_BURN_TICKS)
        self._emit(Removed(bolt))

    def touch_blocks(self, living: Living) -> None:
        terrain = self._world.space(living.world).terrain
        if living.y < _VOID_Y and math.isinf(terrain.floor_y):
            self._damage.deal(None, living, _VOID_DAMAGE, Cause.VOID)
        traits = terrain.has_blocks and terrain.traits(living.x, living.y, living.z)
        if not traits:
            return
        if burn := _BURNING_BLOCKS.get(terrain.material(living.location.block)):
            cause, amount, burn_ticks = burn
            self._damage.deal(None, living, amount, cause)
            self._statuses.ignite(living, burn_ticks)
        elif traits & _SOFT_LANDINGS:
            living.fall_distance = 0.0
            if traits & WATER:
                self._statuses.ignite(living, 0, replace=True)

    def fall(self, living: Living, dropped: float) -> None:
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
        terrain = self._world.peek(living.world).terrain
        if hurts and not terrain.traits(living.x, living.y, living.z) & _SOFT_LANDINGS:
            self._damage.deal(None, living, amount, Cause.FALL)
        # Only now, so that the damage hooks can read how far it was.
        living.fall_distance = 0.0
