"""A player's swing: its reach and charge, its knockback and its sweep."""

from typing import TYPE_CHECKING

from mobwright._core import melee_charge
from mobwright.engine import hits, magic, plain_hits, projectiles, routes, weapon_effects, wear
from mobwright.engine.bodies import KNOCKBACK
from mobwright.engine.damage import Landed
from mobwright.hookspecs import players as hooks
from mobwright.model.items import gear
from mobwright.model.limits import RefusedError
from mobwright.model.rules.events import AttackKind
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Entity, Mob, Player, Projectile

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_REACH = 3.0
_SPEAR_REACH = 4.5
_SWEEP_REACH = 3.0
_CHARGED = 0.9


def reach_of(player: Player) -> float:
    spear = skill_of(player.equipment.main_hand) is Skill.SPEARS
    return (_SPEAR_REACH if spear else _REACH) + player.extra_reach


def charge_of(player: Player, tick: int) -> float:
    if player.last_melee_tick is None:
        return 1.0
    item_speed = gear.attack_speed(player.gear.main_hand)
    live_speed = item_speed * player.attack_speed_factor or item_speed or gear.HAND_SPEED
    return melee_charge(tick - player.last_melee_tick, live_speed)


def swing(engine: "Engine", player: Player, target: Entity) -> None:
    distance = target.box.distance_to(player.x, player.y + player.eye_height, player.z)
    if target.world != player.world or distance > reach_of(player) + engine.lag_blocks:
        raise RefusedError(f"the target is out of {player.name}'s reach of {reach_of(player):g}")
    charge = charge_of(player, engine.clock.tick)
    player.last_melee_tick = engine.clock.tick
    if isinstance(target, Projectile):
        projectiles.swat(engine, target, player)
        engine.hooks.tell(hooks.after_entity_click, player, target)
    if not isinstance(target, Mob):
        return
    if school := magic.school_of(engine, player.gear.main_hand):
        magic.swing(engine, player, school, target)
        return
    landed = _hit(engine, player, target, AttackKind.MELEE, charge)
    weapon, charged = player.gear.main_hand, charge > _CHARGED
    if weapon and charged:
        weapon_effects.lunge(engine, player, weapon)
    if not landed:
        return
    if landed.fresh:
        away = target.location - player.location
        levels = (weapon.enchantment("KNOCKBACK") if weapon else 0) + (charged and player.sprinting)
        engine.bodies.knock_back(target, away, KNOCKBACK)
        engine.bodies.knock_back(target, away, levels / 2)
    if weapon:
        weapon_effects.after_blow(engine, player, weapon, target)
    if not isinstance(target, Elite):
        wear.of_weapon(engine, player)
    if charged and player.on_ground and not player.sprinting and skill_of(weapon) is Skill.SWORDS:
        _sweep(engine, player, target)


def _sweep(engine: "Engine", player: Player, target: Mob) -> None:
    for bystander in engine.world.living_in(target.world, target.box.grown(1, 0.25, 1)):
        if bystander is target or not isinstance(bystander, Mob):
            continue
        if player.distance_to(bystander) < _SWEEP_REACH:
            landed = _hit(engine, player, bystander, AttackKind.SWEEP, 1.0)
            if landed and landed.fresh:
                engine.bodies.knock_back(bystander, bystander.location - player.location, KNOCKBACK)


def _hit(
    engine: "Engine", player: Player, mob: Mob, attack: AttackKind, charge: float
) -> Landed | None:
    if isinstance(mob, Elite):
        return hits.swing(engine, player, mob, attack, charge)
    if attack is AttackKind.SWEEP:
        amount, cause = plain_hits.sweep_damage(player, mob), Cause.ENTITY_SWEEP_ATTACK
    else:
        amount, cause = plain_hits.melee_damage(player, mob, charge), Cause.ENTITY_ATTACK
    return routes.damage(engine, player, mob, amount, cause)
