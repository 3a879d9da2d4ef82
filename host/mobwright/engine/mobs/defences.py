"""What a mob's type does about being attacked."""

import contextlib

from mobwright.engine.base.context import Part
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.threat import Threat
from mobwright.engine.mobs.attacks import Attacks
from mobwright.engine.mobs.attributes import Attributes, slime_size
from mobwright.engine.mobs.safe_ground import SafeGround
from mobwright.engine.mobs.targeting import may_fight
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.spawning import Population
from mobwright.model.limits import LimitError
from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Vec
from mobwright.model.world.species import Gait, Trait

_MELEE = (AttackKind.MELEE, AttackKind.SWEEP, AttackKind.STAFF_STRIKE)
_MELEE_CAUSES = (Cause.ENTITY_ATTACK, Cause.ENTITY_SWEEP_ATTACK)
_SPIKE_DAMAGE = 2
_RALLY_BLOCKS = 33
_BOLT_CHANCE, _BOLT_BLOCKS = 0.25, 8
_SPLIT_INTO = (2, 4)


class Defences(Part):
    _world: World
    _blocks: Blocks
    _population: Population
    _threat: Threat
    _damage: DamageRouter
    _attributes: Attributes
    _safe_ground: SafeGround
    _attacks: Attacks

    def react(self, mob: Mob, damage: Damage) -> None:
        """To damage that has landed, even if it was the last."""
        attacker, traits = damage.attacker, mob.species.traits
        if Trait.SPIKES in traits and attacker and _is_melee(damage) and self._has_spikes_out(mob):
            self._damage.deal(mob, attacker, _SPIKE_DAMAGE, Cause.THORNS)
        if Trait.RALLIES in traits and isinstance(attacker, Player) and attacker.fighting:
            self._rally(mob, attacker)
        if mob.dead and Trait.SPLITS in traits and not isinstance(mob, Elite):
            self._split(mob)
        if not mob.alive:
            return
        if not isinstance(mob.target, Player) and may_fight(mob, attacker):
            mob.target = attacker
        if mob.species.gait is Gait.SWOOP and self._attacks.is_due(mob):
            self._attacks.rest(mob)
        may_bolt = Trait.BOLTS in traits and mob.ai and mob.health < mob.max_health / 2
        if may_bolt and self._clock.random("mobs").chance(_BOLT_CHANCE):
            self._safe_ground.teleport_near(mob, mob.location, _BOLT_BLOCKS)

    def _has_spikes_out(self, guardian: Mob) -> bool:
        """Its spikes are out unless it is moving through water."""
        is_moving = guardian.vx or guardian.vz
        return not (is_moving and self._blocks.material(guardian.location) == "WATER")

    def _rally(self, mob: Mob, player: Player) -> None:
        for kin in self._world.living_near(mob.location, _RALLY_BLOCKS):
            hears = kin.type == mob.type and kin is not mob and kin.ai and kin.aware
            if hears and isinstance(kin, Mob) and kin.target is None:
                self._threat.set_target(kin, player)

    def _split(self, slime: Mob) -> None:
        size = slime_size(slime) // 2
        if not size or slime.loyalty:
            return
        owner = slime.owner
        follows = isinstance(owner, Elite) and slime in self._world.followers.get(owner, ())
        with contextlib.suppress(LimitError):
            for place in range(self._clock.random("mobs").integer(*_SPLIT_INTO)):
                x, z = ((side - 0.5) * slime.width / 2 for side in divmod(place, 2))
                at = slime.location.shifted(x, 0, z)
                child = self._attributes.plain_mob(slime.type, at, size)
                child.owner, child.flags = owner, slime.flags
                self._population.introduce(child, at, Vec(), {"slime_size": size}, follows=follows)


def _is_melee(damage: Damage) -> bool:
    if isinstance(damage, Hit):
        return damage.attack in _MELEE
    return damage.cause in _MELEE_CAUSES and damage.damager is damage.attacker
