"""What a mob's type does about being attacked."""

import contextlib
from typing import TYPE_CHECKING

from mobwright.engine import anatomy, attacks, dragon, footing, routes, teleporting, tempers, threat
from mobwright.model.limits import LimitError
from mobwright.model.protocol.effects import DamageCancelled, Spawned
from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player, Projectile
from mobwright.model.world.species import Gait, Guard, Trait

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_POINTED = ("ARROW", "SPECTRAL_ARROW", "TRIDENT")
_MELEE = (AttackKind.MELEE, AttackKind.SWEEP, AttackKind.STAFF_STRIKE)
_MELEE_CAUSES = (Cause.ENTITY_ATTACK, Cause.ENTITY_SWEEP_ATTACK)
_SPIKE_DAMAGE = 2
_RALLY_BLOCKS = 33
_BOLT_CHANCE, _BOLT_BLOCKS = 0.25, 8
_SPLIT_INTO = (2, 4)


class Defences:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    def turn_away(self, shot: Projectile, victim: Living) -> bool:
        """Whether this projectile does nothing to the body that it has reached."""
        if not (isinstance(victim, Mob) and _is_guarded(victim, shot)):
            return False
        shooter, reason = shot.shooter, f"the nature of {victim.type.lower().replace('_', ' ')}s"
        self._engine.emit(
            DamageCancelled(victim.id, Cause.PROJECTILE, shooter.id if shooter else None, reason)
        )
        if victim.species.guard is Guard.DODGES and not victim.invulnerable:
            teleporting.escape(self._engine, victim)
        return True

    def react(self, mob: Mob, damage: Damage) -> None:
        """To damage that has landed, even if it was the last."""
        engine, attacker, traits = self._engine, damage.attacker, mob.species.traits
        if Trait.SPIKES in traits and attacker and _is_melee(damage) and self._bristles(mob):
            routes.damage(engine, mob, attacker, _SPIKE_DAMAGE, Cause.THORNS)
        if Trait.RALLIES in traits and isinstance(attacker, Player) and attacker.fighting:
            self._rally(mob, attacker)
        if mob.dead and Trait.SPLITS in traits and not isinstance(mob, Elite):
            self._split(mob)
        if not mob.alive:
            return
        if not isinstance(mob.target, Player) and tempers.may_fight(mob, attacker):
            mob.target = attacker
        if mob.species.gait is Gait.SWOOP and engine.clock.tick >= (mob.next_attack_tick or 0):
            attacks.rest(engine, mob)
        may_bolt = Trait.BOLTS in traits and mob.ai and mob.health < mob.max_health / 2
        if may_bolt and engine.clock.random("mobs").chance(_BOLT_CHANCE):
            footing.teleport_near(engine, mob, mob.location, _BOLT_BLOCKS)

    def _bristles(self, guardian: Mob) -> bool:
        """Its spikes are out unless it is moving through water."""
        is_moving = guardian.vx or guardian.vz
        return not (is_moving and self._engine.blocks.material(guardian.location) == "WATER")

    def _rally(self, mob: Mob, player: Player) -> None:
        for kin in self._engine.world.living_near(mob.location, _RALLY_BLOCKS):
            hears = kin.type == mob.type and kin is not mob and kin.ai and kin.aware
            if hears and isinstance(kin, Mob) and kin.target is None:
                threat.set_target(self._engine, kin, player)

    def _split(self, slime: Mob) -> None:
        engine, size = self._engine, anatomy.slime_size(slime) // 2
        if not size or slime.loyalty:
            return
        owner = slime.owner
        follows = isinstance(owner, Elite) and slime in engine.world.followers.get(owner, ())
        with contextlib.suppress(LimitError):
            for place in range(engine.clock.random("mobs").integer(*_SPLIT_INTO)):
                x, z = ((side - 0.5) * slime.width / 2 for side in divmod(place, 2))
                at = slime.location.shifted(x, 0, z)
                child = anatomy.plain_mob(engine, slime.type, at, size)
                child.owner, child.flags = owner, slime.flags
                engine.spawns.admit(child, follows=follows)
                looks, owner_id = {"slime_size": size}, owner.id if owner else None
                engine.emit(
                    Spawned(child.id, child.type, child.name, at, child.velocity, owner_id, looks)
                )


def _is_guarded(mob: Mob, shot: Projectile) -> bool:
    guard = mob.species.guard
    if guard is None or guard is Guard.DODGES:
        return guard is Guard.DODGES
    return shot.type in _POINTED and (
        guard is Guard.ALWAYS
        or (guard is Guard.LANDED and dragon.has_landed(mob))
        or (guard is Guard.CLOSED and mob.target is None)
        or (guard is Guard.WOUNDED and mob.health <= mob.max_health / 2)
    )


def _is_melee(damage: Damage) -> bool:
    if isinstance(damage, Hit):
        return damage.attack in _MELEE
    return damage.cause in _MELEE_CAUSES and damage.damager is damage.attacker
