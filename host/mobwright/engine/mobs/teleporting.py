"""An enderman's teleports."""

from mobwright.engine.base.context import Part
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.mobs.safe_ground import SafeGround
from mobwright.engine.world.blocks import Blocks
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Mob

_ESCAPE_BLOCKS = 32
_PURSUIT_BLOCKS, _PURSUIT_SCATTER_BLOCKS, _PURSUIT_INTERVAL_TICKS = 16, 4, 30


class Teleporting(Part):
    _blocks: Blocks
    _damage: DamageRouter
    _safe_ground: SafeGround

    def escape(self, mob: Mob) -> None:
        self._safe_ground.teleport_near(mob, mob.location, _ESCAPE_BLOCKS)

    def roam(self, mob: Mob) -> None:
        """Out of water, which hurts it, or towards a target that has been far off for a while."""
        routine, target, now = mob.routine, mob.target, self._clock.tick
        if self._blocks.material(mob.location) == "WATER":
            if self._damage.deal(None, mob, 1, Cause.DROWNING) and mob.alive:
                self.escape(mob)
        elif not (target and mob.ai and mob.aware and mob.distance_to(target) > _PURSUIT_BLOCKS):
            routine.next_move_tick = now + _PURSUIT_INTERVAL_TICKS
        elif now >= routine.next_move_tick and target.world == mob.world:
            routine.next_move_tick = now + _PURSUIT_INTERVAL_TICKS
            stride = (target.location - mob.location).unit() * _PURSUIT_BLOCKS
            self._safe_ground.teleport_near(mob, mob.location + stride, _PURSUIT_SCATTER_BLOCKS)
