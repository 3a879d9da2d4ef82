"""A mob's body and its way of fighting, from its species and its boss file."""

from typing import TYPE_CHECKING

import attrs

from mobwright.engine import dragon
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.entities import Elite, Mob
from mobwright.model.geometry import Location
from mobwright.model.items import Equipment, Item
from mobwright.model.species import Species, Style, all_species
from mobwright.model.statuses import Stat

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

ZOMBIES = ("ZOMBIE", "DROWNED", "HUSK", "ZOMBIE_VILLAGER", "ZOMBIFIED_PIGLIN")
_BABY_ZOMBIE_SPEED = 1.5
_MELEE_INTERVAL_TICKS = 20
_MELEE_REACH = 0.83


def plain_mob(engine: "Engine", entity_type: str, at: Location) -> Mob:
    species = all_species()[entity_type]
    weapon = Item(species.style.upper()) if "armed" in species.flags else None
    serial = engine.world.next_serial()
    name = entity_type.replace("_", " ").title()
    mob = Mob(id=f"e{serial}", serial=serial, name=name, home=at, species=species, world=at.world)
    mob.x, mob.y, mob.z, mob.yaw, mob.pitch = at.x, at.y, at.z, at.yaw, at.pitch
    _shape(engine, mob, entity_type, _fighting_with(species, weapon, hostile=False))
    mob.equipment = Equipment(main_hand=weapon)
    mob.health = mob.max_health = mob.base_stats[Stat.MAX_HEALTH] = species.health
    return mob


def embody(engine: "Engine", elite: Elite, boss: BossDefinition) -> None:
    """Gives the elite the body that this file describes, with no health yet."""
    species = _fighting_with(_grown(boss), boss.equipment.main_hand, hostile=not boss.neutral)
    _shape(engine, elite, boss.entity_type, species)
    elite.boss, elite.equipment = boss, boss.equipment
    elite.follow_range = boss.follow_distance or species.follow
    elite.base_stats |= {Stat.SIZE: boss.scale, Stat.AI: float(boss.ai)}
    if boss.frozen:
        elite.base_stats |= {Stat.SPEED: 0.0, Stat.KNOCKBACK_RESISTANCE: 1.0}


def _shape(engine: "Engine", mob: Mob, entity_type: str, species: Species) -> None:
    mob.type, mob.species, mob.flags = entity_type, species, species.flags
    mob.width, mob.height, mob.eye_height = species.width, species.height, species.eye
    mob.follow_range, mob.size = species.follow, 1.0
    mob.speed, mob.knockback_resistance = species.speed, species.kb_resist
    mob.base_stats = {Stat.SPEED: species.speed, Stat.KNOCKBACK_RESISTANCE: species.kb_resist}
    mob.on_ground = engine.bodies.is_supported(mob.location)
    mob.vx = mob.vy = mob.vz = mob.fall_distance = 0.0
    mob.gravity, mob.target, mob.next_attack_tick, mob.errand = True, None, None, None
    mob.dragon_phase = dragon.CIRCLING if entity_type == "ENDER_DRAGON" else None
    mob.dragon_phase_tick = engine.clock.tick


def _grown(boss: BossDefinition) -> Species:
    """The species at the age, the slime size and the speed that the file gives it."""
    species = all_species()[boss.entity_type]
    factor, speed, damage = 1.0, species.speed, species.damage
    if boss.entity_type in ("SLIME", "MAGMA_CUBE"):
        size = boss.slime_size
        factor, speed, damage = size / 4, 0.2 + 0.1 * size, damage - 4 + size
    if boss.movement_speed_attribute is not None:
        speed = boss.movement_speed_attribute
    if boss.is_baby:
        factor /= 2
        speed *= _BABY_ZOMBIE_SPEED if boss.entity_type in ZOMBIES else 1
    return attrs.evolve(
        species,
        width=species.width * factor,
        height=species.height * factor,
        eye=species.eye * factor,
        speed=speed,
        damage=damage,
        fly=0.0 if boss.frozen else species.fly,
    )


def _fighting_with(species: Species, weapon: Item | None, *, hostile: bool) -> Species:
    style = species.style
    if species.unarmed and (weapon is None or weapon.material != style.upper()):
        style = species.unarmed
    if style is Style.NONE and hostile:
        style = Style.MELEE
    if style is species.style:
        return species
    return attrs.evolve(species, style=style, interval=_MELEE_INTERVAL_TICKS, range=_MELEE_REACH)
