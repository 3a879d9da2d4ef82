"""A mob's body and its way of fighting, from its species and its boss file."""

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.world import dragon
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.engine.world.spawning import Population
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.items.items import Equipment, Item
from mobwright.model.world.entities import Elite, Living, Mob, Routine
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import (
    ZOMBIES,
    Gait,
    Species,
    Style,
    Temper,
    Trait,
    all_species,
    usual_weapon,
)
from mobwright.model.world.statuses import Stat

_BABY_ZOMBIE_SPEED = 1.5
MELEE_INTERVAL_TICKS = 20
MELEE_REACH = 0.83
SLIME_SIZE = 4
"""That of a plain slime, and of the rows in the table of species."""


class Attributes(Part):
    _world: World
    _bodies: Bodies
    _population: Population

    def plain_mob(
        self,
        entity_type: str,
        at: Location,
        slime_size: int = SLIME_SIZE,
        *,
        owner: Living | None = None,
    ) -> Mob:
        species = _sized(all_species()[entity_type], slime_size)
        weapon = usual_weapon(entity_type)
        serial = self._world.next_serial()
        name = entity_type.replace("_", " ").title()
        mob = Mob(
            id=f"e{serial}", serial=serial, name=name, home=at, species=species, world=at.world
        )
        mob.x, mob.y, mob.z, mob.yaw, mob.pitch = at.x, at.y, at.z, at.yaw, at.pitch
        self._shape(mob, entity_type, _fighting_with(species, weapon, hostile=False))
        mob.equipment, mob.owner = Equipment(main_hand=weapon), owner
        mob.health = mob.max_health = mob.base_stats[Stat.MAX_HEALTH] = species.health
        return mob

    def spawn_plain(self, entity_type: str, at: Location, owner: Living) -> Mob:
        mob = self.plain_mob(entity_type, at, owner=owner)
        self._population.introduce(mob, at, Vec(), {})
        return mob

    def apply_boss_file(self, elite: Elite, boss: BossDefinition) -> None:
        """Gives the elite the body that this file describes, with no health yet."""
        species = _fighting_with(_grown(boss), boss.equipment.main_hand, hostile=not boss.neutral)
        self._shape(elite, boss.entity_type, species)
        elite.boss, elite.equipment = boss, boss.equipment
        elite.follow_range = boss.follow_distance or species.follow
        elite.base_stats |= {Stat.SIZE: boss.scale, Stat.AI: float(boss.ai)}
        if boss.frozen:
            elite.base_stats |= {Stat.SPEED: 0.0, Stat.KNOCKBACK_RESISTANCE: 1.0}

    def _shape(self, mob: Mob, entity_type: str, species: Species) -> None:
        mob.type, mob.species, mob.flags = entity_type, species, species.flags
        mob.width, mob.height, mob.eye_height = species.width, species.height, species.eye
        mob.follow_range, mob.size = species.follow, 1.0
        mob.speed, mob.knockback_resistance = species.speed, species.kb_resist
        mob.base_stats = {Stat.SPEED: species.speed, Stat.KNOCKBACK_RESISTANCE: species.kb_resist}
        mob.on_ground = self._bodies.is_supported(mob.location, mob.width)
        mob.vx = mob.vy = mob.vz = mob.fall_distance = 0.0
        mob.gravity, mob.target, mob.next_attack_tick, mob.errand = True, None, None, None
        mob.dragon_phase = dragon.CIRCLING if entity_type == "ENDER_DRAGON" else None
        mob.dragon_phase_tick, mob.routine = self._clock.tick, Routine()


def size_of(boss: BossDefinition) -> tuple[float, float]:
    """Its width and height."""
    species = _grown(boss)
    return species.width * boss.scale, species.height * boss.scale


def slime_size(mob: Mob) -> int:
    return round(SLIME_SIZE * mob.species.width / all_species()[mob.type].width)


def _sized(species: Species, size: int) -> Species:
    """A slime or a magma cube of this size. Any other species is as it was."""
    if Trait.SPLITS not in species.traits or size == SLIME_SIZE:
        return species
    return attrs.evolve(
        _scaled(species, size / SLIME_SIZE),
        health=size * size,
        speed=0.2 + 0.1 * size,
        damage=species.damage - SLIME_SIZE + size,
    )


def _scaled(species: Species, factor: float) -> Species:
    width, height, eye = (it * factor for it in (species.width, species.height, species.eye))
    return attrs.evolve(species, width=width, height=height, eye=eye)


def _grown(boss: BossDefinition) -> Species:
    """The species at the age, the slime size and the speed that the file gives it."""
    species = _sized(all_species()[boss.entity_type], boss.slime_size)
    speed = (
        species.speed if boss.movement_speed_attribute is None else boss.movement_speed_attribute
    )
    if boss.is_baby:
        species = _scaled(species, 0.5)
        speed *= _BABY_ZOMBIE_SPEED if boss.entity_type in ZOMBIES else 1
    return attrs.evolve(species, speed=speed, fly=0.0 if boss.frozen else species.fly)


def _fighting_with(species: Species, weapon: Item | None, *, hostile: bool) -> Species:
    """EliteMobs makes a `hostile` one attack even if its type would not."""
    if species.temper is Temper.FORCED and not hostile:
        species = attrs.evolve(species, temper=Temper.NEUTRAL)
    if species.unarmed and (weapon is None or weapon.material != species.style.upper()):
        style = species.unarmed
    elif species.style is Style.NONE and hostile:
        style = Style.MELEE
    else:
        return species
    return attrs.evolve(
        species, style=style, interval=MELEE_INTERVAL_TICKS, range=MELEE_REACH, gait=Gait.WALK
    )
