"""What each kind of projectile does where it ends."""

import math
from typing import TYPE_CHECKING

from mobwright.engine import hazards, hits, magic, plain_hits, routes, weapon_effects
from mobwright.engine.bodies import KNOCKBACK
from mobwright.engine.strikes import FIREBALL_POWER
from mobwright.model.items.enchantments import MAX_AMPLIFIER
from mobwright.model.protocol.cosmetics import Particles
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player, Projectile
from mobwright.model.world.geometry import Box, Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ARROWS = ("ARROW", "SPECTRAL_ARROW")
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


def strike_home(engine: "Engine", shot: Projectile, victim: Living | None) -> None:
    if shot.aim and shot.aim.cast is not None:
        magic.land(engine, shot, shot.aim, victim)
        return
    touches = victim and shot.type not in _HARMLESS_TO_TOUCH
    if victim and touches and not engine.defences.turn_away(shot, victim):
        _pierce(engine, shot, victim)
    payload = shot.payload
    if shot.type in _EXPLOSION_POWER:
        power = _EXPLOSION_POWER[shot.type] if payload.power is None else payload.power
        hazards.explode(engine, shot.location, power, shot.shooter, shot)
    elif shot.type == "SPLASH_POTION":
        _splash(engine, shot, victim)
    elif shot.type == "FIREWORK_ROCKET" and payload.bursts:
        _burst(engine, shot)
    elif shot.type == "DRAGON_FIREBALL":
        _spread_cloud(engine, shot)
    elif shot.type == "EVOKER_FANGS":
        _hurt_all_in(engine, shot, shot.box.grown(0.2, 0, 0.2), _FANG_DAMAGE)
    elif payload.becomes_block and payload.material:
        engine.blocks.land(shot.location, payload.material)


def is_meant_for(shot: Projectile, living: Living) -> bool:
    """A mob's own shot spares every mob but the one that it was attacking."""
    return not shot.payload.ordinary or isinstance(living, Player) or living is shot.quarry


def _plain_damage(shot: Projectile, victim: Living) -> float:
    weapon = shot.payload.weapon
    if shot.type in _ARROWS:
        return math.ceil(shot.velocity.length * plain_hits.arrow_damage(weapon))
    if shot.type == "SNOWBALL" and isinstance(victim, Mob):
        return victim.species.snowball_damage
    return _DAMAGE.get(shot.type, 0) + plain_hits.enchantment_damage(weapon, victim)


def _pierce(engine: "Engine", shot: Projectile, victim: Living) -> None:
    if shot.type in ("FIREBALL", "SMALL_FIREBALL") and engine.statuses.is_fireproof(victim):
        return
    owner, along = shot.shooter, shot.velocity
    if isinstance(owner, Player) and isinstance(victim, Elite) and shot.aim:
        landed = hits.shoot(engine, owner, victim, shot, shot.aim)
    else:
        amount = _plain_damage(shot, victim)
        landed = routes.damage(engine, owner, victim, amount, Cause.PROJECTILE, shot)
    if not landed:
        return
    weapon = shot.payload.weapon
    if landed.fresh:
        engine.bodies.knock_back(victim, along, KNOCKBACK)
    if punch := weapon.enchantment("PUNCH") * (1 - victim.knockback_resistance) if weapon else 0:
        shove = Vec(along.x, 0, along.z).unit() * (0.6 * punch) + Vec(y=0.1)
        engine.bodies.set_velocity(victim, victim.velocity + shove)
    burning = shot.type == "SMALL_FIREBALL" or shot.payload.burning
    if burning or (weapon and weapon.enchantment("FLAME")):
        engine.statuses.ignite(victim, _BURN_TICKS)
    if shot.type == "TRIDENT" and weapon:
        weapon_effects.after_throw(engine, weapon, victim)
    for effect, amplifier, ticks in _OWN_EFFECTS.get(shot.type, shot.payload.potion_effects):
        engine.statuses.apply_potion(victim, effect, ticks, amplifier)


def _splash(engine: "Engine", potion: Projectile, struck: Living | None) -> None:
    for victim in engine.world.living_near(potion.location, _SPLASH_RANGE):
        share = 1.0 if victim is struck else 1 - potion.distance_to(victim) / _SPLASH_RANGE
        effects = potion.payload.potion_effects if is_meant_for(potion, victim) else ()
        for effect, amplifier, ticks in effects:
            if effect == "INSTANT_DAMAGE" and "undead" not in victim.flags:
                amount = round(share * _HARMING_DAMAGE * 2.0 ** min(amplifier, MAX_AMPLIFIER))
                routes.damage(engine, potion.shooter, victim, amount, Cause.MAGIC, potion)
            else:
                lasts = 1 if effect.startswith("INSTANT_") else round(ticks * share)
                engine.statuses.apply_potion(victim, effect, lasts, amplifier)


def _burst(engine: "Engine", rocket: Projectile) -> None:
    for victim in engine.world.living_near(rocket.location, _FIREWORK_RANGE):
        share = math.sqrt(max(0.0, 1 - rocket.distance_to(victim) / _FIREWORK_RANGE))
        amount = (5 + 2 * rocket.payload.bursts) * share
        routes.damage(engine, rocket.shooter, victim, amount, Cause.ENTITY_EXPLOSION, rocket)


def _spread_cloud(engine: "Engine", fireball: Projectile) -> None:
    centre, born = fireball.location, engine.clock.tick

    def linger() -> None:
        age = engine.clock.tick - born
        radius = _CLOUD_RADII[0] + (_CLOUD_RADII[1] - _CLOUD_RADII[0]) * age / _CLOUD_TICKS
        engine.display.show(
            Particles("DRAGON_BREATH", (centre,), 40, Vec(radius / 2, 0, radius / 2))
        )
        for victim in engine.world.living_in(centre.world, Box.around(centre, radius, 0.5, radius)):
            inside = math.hypot(victim.x - centre.x, victim.z - centre.z) <= radius
            spared = routes.is_spared(fireball.shooter, victim)
            if inside and not spared and is_meant_for(fireball, victim):
                # A cloud is no projectile, so EliteMobs does not make a strike of it.
                routes.damage(engine, None, victim, _CLOUD_DAMAGE, Cause.MAGIC, fireball)
        if age >= _CLOUD_TICKS:
            timer.cancel()

    timer = engine.clock.every(_CLOUD_INTERVAL_TICKS, linger)


def _hurt_all_in(engine: "Engine", source: Projectile, box: Box, amount: float) -> None:
    for victim in engine.world.living_in(source.world, box):
        if is_meant_for(source, victim):
            routes.damage(engine, source.shooter, victim, amount, Cause.MAGIC, source)
