"""What each kind of projectile does where it ends."""

import math

from mobwright.engine.base.context import Part
from mobwright.engine.combat import vanilla_damage
from mobwright.engine.combat.damage import DamageRouter
from mobwright.engine.combat.elite_to_player import FIREBALL_POWER
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.magic import Magic
from mobwright.engine.combat.player_to_elite import Attack
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.combat.weapon_effects import WeaponEffects
from mobwright.engine.world import dragon
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import KNOCKBACK, Bodies
from mobwright.engine.world.sides import is_spared
from mobwright.model.items.enchantments import MAX_AMPLIFIER
from mobwright.model.protocol.cosmetics import Particles
from mobwright.model.protocol.effects import DamageCancelled
from mobwright.model.rules.events import AttackKind
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Living, Mob, Player, Projectile
from mobwright.model.world.geometry import Box, Vec
from mobwright.model.world.species import Guard

_ARROWS = ("ARROW", "SPECTRAL_ARROW")
_POINTED = ("ARROW", "SPECTRAL_ARROW", "TRIDENT")
_DAMAGE = {
    "TRIDENT": 8,
    "FIREBALL": 6,
    "SMALL_FIREBALL": 5,
    "WITHER_SKULL": 8,
    "LLAMA_SPIT": 1,
    "SHULKER_BULLET": 4,
    "BREEZE_WIND_CHARGE": 1,
}
_HARMLESS_TO_TOUCH = ("SPLASH_POTION", "EXPERIENCE_BOTTLE", "DRAGON_FIREBALL", "FIREWORK_ROCKET")
_EXPLOSION_POWER = {"FIREBALL": FIREBALL_POWER, "WITHER_SKULL": 1.0, "TNT": 4.0, "END_CRYSTAL": 6.0}
_BURN_TICKS = 100
_OWN_EFFECTS = {"WITHER_SKULL": (("WITHER", 1, 200),), "SHULKER_BULLET": (("LEVITATION", 0, 200),)}
_HARMING_DAMAGE = 6
_SPLASH_RANGE = 4
_FIREWORK_RANGE = 5
_FANG_DAMAGE = 6
_CLOUD_TICKS = 600
_CLOUD_INTERVAL_TICKS = 20
_CLOUD_DAMAGE = 6
_CLOUD_RADII = (3, 7)


class Impacts(Part):
    _world: World
    _bodies: Bodies
    _blocks: Blocks
    _statuses: Statuses
    _damage: DamageRouter
    _environment: Environment
    _weapon_effects: WeaponEffects
    _magic: Magic

    def resolve(self, shot: Projectile, victim: Living | None) -> None:
        if shot.aim and shot.aim.cast is not None:
            self._magic.land(shot, shot.aim, victim)
            return
        touches = victim and shot.type not in _HARMLESS_TO_TOUCH
        if victim and touches and not self._is_blocked(shot, victim):
            self._hit(shot, victim)
        payload = shot.payload
        if shot.type in _EXPLOSION_POWER:
            power = _EXPLOSION_POWER[shot.type] if payload.power is None else payload.power
            self._environment.explode(shot.location, power, shot.shooter, shot)
        elif shot.type == "SPLASH_POTION":
            self._splash(shot, victim)
        elif shot.type == "FIREWORK_ROCKET" and payload.bursts:
            self._burst(shot)
        elif shot.type == "DRAGON_FIREBALL":
            self._spread_cloud(shot)
        elif shot.type == "EVOKER_FANGS":
            self._hurt_all_in(shot, shot.box.grown(0.2, 0, 0.2), _FANG_DAMAGE)
        elif payload.becomes_block and payload.material:
            self._blocks.land(shot.location, payload.material)

    def _is_blocked(self, shot: Projectile, victim: Living) -> bool:
        """Whether this projectile does nothing to the body that it has reached."""
        if not (isinstance(victim, Mob) and _is_guarded(victim, shot)):
            return False
        shooter, reason = shot.shooter, f"the nature of {victim.type.lower().replace('_', ' ')}s"
        self._emit(
            DamageCancelled(victim.id, Cause.PROJECTILE, shooter.id if shooter else None, reason)
        )
        if victim.species.guard is Guard.DODGES and not victim.invulnerable:
            self._events.dodged(victim)
        return True

    def _hit(self, shot: Projectile, victim: Living) -> None:
        if shot.type in ("FIREBALL", "SMALL_FIREBALL") and self._statuses.is_fireproof(victim):
            return
        weapon, along, aim = shot.payload.weapon, shot.velocity, shot.aim
        attack = Attack(AttackKind.PROJECTILE, weapon, aim.launch_speed, aim) if aim else None
        amount = _plain_damage(shot, victim)
        landed = self._damage.deal(
            shot.shooter, victim, amount, Cause.PROJECTILE, shot, attack=attack
        )
        if not landed:
            return
        if landed.fresh:
            self._bodies.knock_back(victim, along, KNOCKBACK)
        level = weapon.enchantment("PUNCH") if weapon else 0
        if punch := level * (1 - victim.knockback_resistance):
            shove = Vec(along.x, 0, along.z).unit() * (0.6 * punch) + Vec(y=0.1)
            self._bodies.set_velocity(victim, victim.velocity + shove)
        burning = shot.type == "SMALL_FIREBALL" or shot.payload.burning
        if burning or (weapon and weapon.enchantment("FLAME")):
            self._statuses.ignite(victim, _BURN_TICKS)
        if shot.type == "TRIDENT" and weapon:
            self._weapon_effects.after_throw(weapon, victim)
        for effect, amplifier, ticks in _OWN_EFFECTS.get(shot.type, shot.payload.potion_effects):
            self._statuses.apply_potion(victim, effect, ticks, amplifier)

    def _splash(self, potion: Projectile, struck: Living | None) -> None:
        for victim in self._world.living_near(potion.location, _SPLASH_RANGE):
            share = 1.0 if victim is struck else 1 - potion.distance_to(victim) / _SPLASH_RANGE
            effects = potion.payload.potion_effects if is_meant_for(potion, victim) else ()
            for effect, amplifier, ticks in effects:
                if effect == "INSTANT_DAMAGE" and "undead" not in victim.flags:
                    amount = round(share * _HARMING_DAMAGE * 2.0 ** min(amplifier, MAX_AMPLIFIER))
                    self._damage.deal(potion.shooter, victim, amount, Cause.MAGIC, potion)
                else:
                    lasts = 1 if effect.startswith("INSTANT_") else round(ticks * share)
                    self._statuses.apply_potion(victim, effect, lasts, amplifier)

    def _burst(self, rocket: Projectile) -> None:
        for victim in self._world.living_near(rocket.location, _FIREWORK_RANGE):
            share = math.sqrt(max(0.0, 1 - rocket.distance_to(victim) / _FIREWORK_RANGE))
            amount = (5 + 2 * rocket.payload.bursts) * share
            self._damage.deal(rocket.shooter, victim, amount, Cause.ENTITY_EXPLOSION, rocket)

    def _spread_cloud(self, fireball: Projectile) -> None:
        centre, born = fireball.location, self._clock.tick

        def linger() -> None:
            age = self._clock.tick - born
            radius = _CLOUD_RADII[0] + (_CLOUD_RADII[1] - _CLOUD_RADII[0]) * age / _CLOUD_TICKS
            self._display.show(
                Particles("DRAGON_BREATH", (centre,), 40, Vec(radius / 2, 0, radius / 2))
            )
            self._events.clouded(centre, radius)
            for victim in self._world.living_in(
                centre.world, Box.around(centre, radius, 0.5, radius)
            ):
                inside = math.hypot(victim.x - centre.x, victim.z - centre.z) <= radius
                spared = is_spared(fireball.shooter, victim)
                if inside and not spared and is_meant_for(fireball, victim):
                    # A cloud is no projectile, so EliteMobs does not make a strike of it.
                    self._damage.deal(None, victim, _CLOUD_DAMAGE, Cause.MAGIC, fireball)
            if age >= _CLOUD_TICKS:
                timer.cancel()

        timer = self._clock.every(_CLOUD_INTERVAL_TICKS, linger)

    def _hurt_all_in(self, source: Projectile, box: Box, amount: float) -> None:
        for victim in self._world.living_in(source.world, box):
            if is_meant_for(source, victim):
                self._damage.deal(source.shooter, victim, amount, Cause.MAGIC, source)


def is_meant_for(shot: Projectile, living: Living) -> bool:
    """A mob's own shot spares every mob but the one that it was attacking."""
    return not shot.payload.ordinary or isinstance(living, Player) or living is shot.quarry


def _plain_damage(shot: Projectile, victim: Living) -> float:
    weapon = shot.payload.weapon
    if shot.type in _ARROWS:
        return math.ceil(shot.velocity.length * vanilla_damage.arrow_damage(weapon))
    if shot.type == "SNOWBALL" and isinstance(victim, Mob):
        return victim.species.snowball_damage
    return _DAMAGE.get(shot.type, 0) + vanilla_damage.enchantment_damage(weapon, victim)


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
