"""Staves and wands: the missile, the fireball and the strike."""

import math
from typing import TYPE_CHECKING

import attrs

import mobwright._core as _core
from mobwright.engine import hits, routes
from mobwright.engine.bodies import KNOCKBACK
from mobwright.engine.damage import Landed, working
from mobwright.model.items import gear
from mobwright.model.items.items import Item
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.controls import MouseButton
from mobwright.model.protocol.cosmetics import Particles, Sound
from mobwright.model.rules.events import AttackKind, Hit
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import (
    Aim,
    CombatMode,
    Elite,
    Entity,
    Living,
    Mob,
    Payload,
    Player,
    Projectile,
)
from mobwright.model.world.geometry import Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


@attrs.frozen
class Spell:
    power: float
    interval_ticks: int
    cause: Cause
    speed: float = 0.0
    """Blocks a tick."""
    look: str | None = None


SPELLS = {
    AttackKind.MISSILE: Spell(0.672, 11, Cause.PROJECTILE, 2.0, "AMETHYST_SHARD"),
    AttackKind.FIREBALL: Spell(1.25, 40, Cause.ENTITY_EXPLOSION, 1.5, "FIRE_CHARGE"),
    AttackKind.STAFF_STRIKE: Spell(0.45, 12, Cause.ENTITY_ATTACK),
}
RANGED = {Skill.WANDS: AttackKind.MISSILE, Skill.STAVES: AttackKind.FIREBALL}
RANGE = 24

_BODY = "SNOWBALL"
"""It flies straight without gravity, and does nothing of its own where it lands."""
_BLAST_RADIUS = 2.5
_BLAST_RADIUS_PER_LEVEL = 0.5
_BURN_TICKS_PER_LEVEL = 40
_MULTICAST_COSINE = 0.5
_PLAIN_MOB_DAMAGE = 6


def school_of(engine: "Engine", item: Item | None) -> Skill | None:
    """STAVES or WANDS, if the item is one and they are provided."""
    skill = skill_of(item)
    return skill if skill in RANGED and engine.classes.has_magic_weapon(skill) else None


def click(engine: "Engine", player: Player, button: MouseButton) -> None:
    school = school_of(engine, player.gear.main_hand)
    if player.fighting and school and (school is Skill.WANDS or button is MouseButton.RIGHT):
        launch(engine, player, school, player.location.direction)


def swing(engine: "Engine", player: Player, school: Skill, target: Mob) -> None:
    if school is Skill.WANDS:
        launch(engine, player, school, _towards(player, target))
    elif _is_ready(engine, player, AttackKind.STAFF_STRIKE):
        landed = hit_at_once(engine, player, target, AttackKind.STAFF_STRIKE)
        if landed and landed.fresh:
            engine.bodies.knock_back(target, target.location - player.location, KNOCKBACK)


def launch(engine: "Engine", player: Player, school: Skill, direction: Vec) -> None:
    """One that comes too soon after the last does nothing."""
    weapon, attack = _weapon(player), RANGED[school]
    if not _is_ready(engine, player, attack):
        return
    spell, aim = SPELLS[attack], _take_aim(engine, player)
    flight_ticks = math.ceil(RANGE / spell.speed)
    payload = Payload(weapon=weapon, life_ticks=flight_ticks, material=spell.look)
    more = weapon.enchantment("freeminecraftmodels:multicast") if school is Skill.WANDS else 0
    for way in (direction, *_further_ways(engine, player, direction.unit(), more)):
        velocity = way.unit() * spell.speed
        shot = engine.spawns.entity(
            _BODY, player.eyes, velocity=velocity, owner=player, payload=payload
        )
        engine.bodies.set_gravity(shot, False)
        if isinstance(shot, Projectile):
            shot.aim = aim


def land(engine: "Engine", shot: Projectile, aim: Aim, victim: Living | None) -> None:
    caster, weapon = shot.owner, shot.payload.weapon
    if not (isinstance(caster, Player) and weapon):
        return
    if skill_of(weapon) is Skill.WANDS:
        if isinstance(victim, Mob):
            _hit(engine, caster, victim, AttackKind.MISSILE, weapon, aim, shot)
        return
    engine.display.show(Particles("EXPLOSION", (shot.location,)))
    engine.display.show(Sound("entity.generic.explode", shot.location))
    wider = weapon.enchantment("freeminecraftmodels:blast_radius")
    radius = _BLAST_RADIUS + _BLAST_RADIUS_PER_LEVEL * wider
    burn_ticks = _BURN_TICKS_PER_LEVEL * weapon.enchantment("freeminecraftmodels:ignition")
    for mob in engine.world.living_in(shot.world, shot.box.grown(radius, radius, radius)):
        if isinstance(mob, Mob) and mob.box.distance_to(shot.x, shot.y, shot.z) <= radius:
            landed = _hit(engine, caster, mob, AttackKind.FIREBALL, weapon, aim, shot)
            if landed and burn_ticks:
                engine.statuses.ignite(mob, burn_ticks)


def hit_at_once(engine: "Engine", player: Player, mob: Mob, attack: AttackKind) -> Landed | None:
    if attack not in SPELLS:
        raise RefusedError(f"no staff or wand makes a {attack} attack")
    return _hit(engine, player, mob, attack, _weapon(player), _take_aim(engine, player), player)


def _weapon(player: Player) -> Item:
    weapon = player.gear.main_hand
    if weapon is None or skill_of(weapon) not in RANGED:
        raise RefusedError(f"{player.name} holds no staff or wand")
    return weapon


def _is_ready(engine: "Engine", player: Player, attack: AttackKind) -> bool:
    """If so, the wait for the next one begins."""
    if engine.clock.cooldown(player, cooldown_of(attack)):
        return False
    engine.clock.set_cooldown(player, cooldown_of(attack), SPELLS[attack].interval_ticks)
    return True


def cooldown_of(attack: AttackKind) -> str:
    return f"magic:{attack}"


def _take_aim(engine: "Engine", player: Player) -> Aim:
    aim = hits.take_aim(engine, player, Payload(weapon=_weapon(player)), Vec())
    return attrs.evolve(aim, cast=engine.world.next_serial())


def _towards(player: Player, target: Living) -> Vec:
    return target.location.shifted(y=target.height / 2) - player.eyes


def _further_ways(engine: "Engine", player: Player, look: Vec, count: int) -> list[Vec]:
    """To the elites ahead, by their angle from the look; the first is the main missile's."""
    near = engine.world.living_near(player.location, RANGE) if count else ()
    ways = [_towards(player, each).unit() for each in near if isinstance(each, Elite)]
    ahead = [way for way in ways if way.dot(look) >= _MULTICAST_COSINE]
    return sorted(ahead, key=lambda way: -way.dot(look))[1 : count + 1]


def _hit(
    engine: "Engine",
    player: Player,
    mob: Mob,
    attack: AttackKind,
    weapon: Item,
    aim: Aim,
    damager: Entity,
) -> Landed | None:
    spell = SPELLS[attack]
    if not isinstance(mob, Elite):
        amount = _PLAIN_MOB_DAMAGE * spell.power
        return routes.damage(engine, player, mob, amount, spell.cause, damager)
    if not engine.pipeline.allows(mob, player, spell.cause):
        return None
    raw, amount, steps = _core.hit_damage(
        attack=_core.MAGIC,
        force=spell.power,
        speed=0.0,
        heavy=False,
        skill_level=aim.skill_level,
        weapon_level=gear.weapon_level(weapon),
        strength=0.0,
        weakness=0.0,
        sharpness_levels=weapon.enchantment("SHARPNESS") + weapon.enchantment("POWER"),
        slayer_level=0,
        critical=aim.critical,
        level=mob.level,
        scaled_health=mob.max_health if mob.combat_mode is CombatMode.SCALED else None,
        health_multiplier=mob.boss.health_multiplier,
        health_cap=engine.host_settings.limits.max_health,
        damage_modifier=mob.boss.damage_modifiers.get(weapon.material, 1.0),
        combat_multiplier=engine.combat_settings.to_elite(mob.combat_mode),
        explain=engine.explain,
    )
    hit = Hit(
        amount=amount,
        raw=raw,
        working=working(steps),
        victim=mob,
        attacker=player,
        cause=spell.cause,
        damager=damager,
        attack=attack,
        weapon=weapon,
        skill=skill_of(weapon),
        critical=aim.critical,
        cast=aim.cast,
    )
    return engine.pipeline.land(hit)
