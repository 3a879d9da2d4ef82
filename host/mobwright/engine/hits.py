"""A player's hit on an elite: the figures that the formula needs, for each kind of attack."""

from typing import TYPE_CHECKING

import mobwright._core as _core
from mobwright.engine.anatomy import ZOMBIES
from mobwright.engine.damage import Landed, gated, working
from mobwright.model.items import gear
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.rules.events import AttackKind, Hit
from mobwright.model.rules.skills import weapon_skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import (
    Aim,
    CombatMode,
    Elite,
    Entity,
    Payload,
    Player,
    Projectile,
)
from mobwright.model.world.geometry import Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

PRICKING_CAUSES = (Cause.ENTITY_ATTACK, Cause.PROJECTILE)
"""The damage that Thorns answers."""
_CRITICAL_CHANCE_PER_LEVEL = 0.1
_FREE_THORNS_LEVELS = 3
_THORNS_CHANCE_PER_LEVEL = 0.15
_SLAYERS = {
    **dict.fromkeys(("SPIDER", "CAVE_SPIDER", "SILVERFISH"), "BANE_OF_ARTHROPODS"),
    **dict.fromkeys((*ZOMBIES, "SKELETON", "WITHER", "SKELETON_HORSE", "ZOMBIE_HORSE"), "SMITE"),
}
_FORMULA = {
    AttackKind.MELEE: _core.MELEE,
    AttackKind.SWEEP: _core.SWEEP,
    AttackKind.PROJECTILE: _core.PROJECTILE,
    AttackKind.THORNS: _core.THORNS,
    AttackKind.OTHER: _core.OTHER,
}


def swing(
    engine: "Engine", player: Player, elite: Elite, attack: AttackKind, charge: float
) -> Landed | None:
    """A melee hit, or a sweep's hit on a bystander."""
    cause = Cause.ENTITY_ATTACK if attack is AttackKind.MELEE else Cause.ENTITY_SWEEP_ATTACK
    hit = _open(engine, player, elite, attack, cause, player, player.gear.main_hand)
    if hit is None:
        return None
    if gear.is_bow(hit.weapon):
        hit.skill = None
    _work_out(engine, hit, charge, _skill_level(engine, hit), _crits(engine, player))
    # A swing that hit immunity drops makes no event, so the throttle does not count it.
    counted = attack is AttackKind.MELEE and not engine.pipeline.is_immune(elite, hit.amount)
    if counted and not engine.throttle.allows(player):
        engine.pipeline.report_cancelled(hit, "the autoclicker throttle")
        return None
    return engine.pipeline.land(hit)


def take_aim(engine: "Engine", player: Player, payload: Payload, velocity: Vec) -> Aim:
    skill = weapon_skill_of(payload.weapon)
    level = engine.players.skill_level(player, skill) if skill else 1
    return Aim(level, velocity.length, _crits(engine, player))


def shoot(
    engine: "Engine", player: Player, elite: Elite, shot: Projectile, aim: Aim
) -> Landed | None:
    weapon = shot.payload.weapon
    hit = _open(engine, player, elite, AttackKind.PROJECTILE, Cause.PROJECTILE, shot, weapon)
    if hit is None:
        return None
    _work_out(engine, hit, aim.launch_speed, aim.skill_level, aim.critical)
    return engine.pipeline.land(hit)


def thorns_that_prick(engine: "Engine", player: Player) -> int:
    """Rolls for each piece of armour that has Thorns."""
    levels = (piece.enchantment("THORNS") for piece in player.gear.armor)
    random = engine.clock.random("thorns")
    return sum(random.chance(_THORNS_CHANCE_PER_LEVEL * level) for level in levels if level)


def thorns(engine: "Engine", player: Player, elite: Elite) -> None:
    levels = sum(max(0, p.enchantment("THORNS") - _FREE_THORNS_LEVELS) for p in player.gear.armor)
    if not (
        levels and engine.item_settings.use_elite_enchantments and thorns_that_prick(engine, player)
    ):
        return
    if hit := _open(engine, player, elite, AttackKind.THORNS, Cause.THORNS, player, None):
        skill = weapon_skill_of(player.gear.main_hand)
        level = engine.players.skill_level(player, skill) if skill else 1
        _work_out(engine, hit, levels, level, _crits(engine, player))
        engine.pipeline.land(hit)


def by_other_means(
    engine: "Engine",
    player: Player,
    elite: Elite,
    amount: float,
    cause: Cause,
    damager: Entity | None,
) -> Landed | None:
    hit = _open(engine, player, elite, AttackKind.OTHER, cause, damager, None)
    if hit is None:
        return None
    _work_out(engine, hit, amount, 1, _crits(engine, player))
    return engine.pipeline.land(hit)


def directly(
    engine: "Engine",
    player: Player,
    elite: Elite,
    amount: float,
    attack: AttackKind,
    cause: Cause,
    by_weapon: bool,
    name: str = "base",
    critical: bool = False,
    tags: frozenset[str] = frozenset(),
) -> Landed | None:
    weapon = player.gear.main_hand if by_weapon else None
    hit = _open(engine, player, elite, attack, cause, player, weapon)
    if hit is None:
        return None
    hit.raw = hit.amount = amount
    hit.by_weapon, hit.working = by_weapon, engine.pipeline.given(amount, name)
    hit.critical, hit.tags = critical, tags
    hit.source = None if name == "base" else name
    return engine.pipeline.land(hit, paced=False)


def basic_hit(engine: "Engine", elite: Elite, level: int) -> float:
    scaled = elite.combat_mode is CombatMode.SCALED
    raw, _, _ = _core.hit_damage(
        attack=_core.MELEE,
        force=1.0,
        speed=0.0,
        heavy=False,
        skill_level=level,
        weapon_level=level if scaled else elite.level,
        strength=0.0,
        weakness=0.0,
        sharpness_levels=0,
        slayer_level=0,
        critical=False,
        level=elite.level,
        scaled_health=elite.max_health if scaled else None,
        health_multiplier=elite.boss.health_multiplier,
        health_cap=engine.host_settings.limits.max_health,
        damage_modifier=1.0,
        combat_multiplier=1.0,
        explain=False,
    )
    return raw * engine.combat_settings.to_elite(elite.combat_mode)


def _open(
    engine: "Engine",
    player: Player,
    elite: Elite,
    attack: AttackKind,
    cause: Cause,
    damager: Entity | None,
    weapon: Item | None,
) -> Hit | None:
    if not engine.pipeline.allows(elite, player, cause):
        return None
    return Hit(
        amount=0.0,
        victim=elite,
        attacker=player,
        cause=cause,
        damager=damager,
        attack=attack,
        weapon=weapon,
        skill=weapon_skill_of(weapon),
    )


def _skill_level(engine: "Engine", hit: Hit) -> int:
    return engine.players.skill_level(hit.attacker, hit.skill) if hit.skill else 1


def _crits(engine: "Engine", player: Player) -> bool:
    levels = player.gear.enchantment("elitemobs:critical_strikes")
    most = engine.combat_settings.maximum_critical_strike_chance
    chance = min(most, _CRITICAL_CHANCE_PER_LEVEL * levels)
    return chance > 0 and engine.clock.random("crits").chance(chance)


def _work_out(engine: "Engine", hit: Hit, force: float, skill_level: int, critical: bool) -> None:
    player, figures = hit.attacker, (force, skill_level, critical)
    hit.raw, hit.amount, steps = _formula(engine, hit, player.gear, hit.weapon, *figures)
    hit.critical, hit.working = critical, working(steps)
    if engine.explain and (ungated := player.ungated_gear):
        hands = (Slot.MAIN_HAND, Slot.OFF_HAND) if hit.weapon else ()
        weapon = next((ungated[it] for it in hands if player.gear[it] == hit.weapon), hit.weapon)
        _, _, steps = _formula(engine, hit, ungated, weapon, *figures)
        hit.working = gated(working(steps), hit.amount)


def _formula(
    engine: "Engine",
    hit: Hit,
    worn: Equipment,
    weapon: Item | None,
    force: float,
    skill_level: int,
    critical: bool,
) -> tuple[float, float, list[tuple[str, float | None, float]] | None]:
    player, elite, settings = hit.attacker, hit.victim, engine.combat_settings
    slayer = _SLAYERS.get(elite.type) if engine.item_settings.use_elite_enchantments else None
    is_swung_bow = hit.attack is not AttackKind.PROJECTILE and gear.is_bow(weapon)
    return _core.hit_damage(
        _FORMULA[hit.attack],
        force,
        gear.attack_speed(weapon),
        gear.is_heavy(weapon),
        skill_level,
        0 if is_swung_bow else gear.weapon_level(weapon),
        settings.strength_damage_multiplier_v2 * player.status_level("STRENGTH"),
        settings.weakness_damage_multiplier_v2 * player.status_level("WEAKNESS"),
        worn.enchantment("SHARPNESS") + worn.enchantment("POWER"),
        worn.main_hand.enchantment(slayer) if slayer and worn.main_hand else 0,
        critical,
        elite.level,
        elite.max_health if elite.combat_mode is CombatMode.SCALED else None,
        elite.boss.health_multiplier,
        engine.host_settings.limits.max_health,
        elite.boss.damage_modifiers.get(weapon.material if weapon else "AIR", 1.0),
        settings.to_elite(elite.combat_mode),
        engine.explain,
    )
