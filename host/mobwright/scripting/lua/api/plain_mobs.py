"""The members of a living entity's plain wrapper, and of its `elite` table."""

from mobwright.model.world.entities import Elite, Living
from mobwright.model.world.geometry import Vec
from mobwright.model.world.statuses import Stat
from mobwright.scripting.lua.api import boss, entities, living
from mobwright.scripting.lua.api.plain import plain_elite, plain_living
from mobwright.scripting.lua.arguments import PotionEffect
from mobwright.scripting.lua.binding import Form
from mobwright.scripting.lua.calls import Call

plain_living.field(entities.name)
plain_living.live(living.is_alive)
plain_living.declare("health", Form.LIVE, living.get_health)
plain_living.declare("maximum_health", Form.LIVE, living.get_maximum_health)
plain_living.declare("add_potion_effect", Form.ACTION, living.apply_potion_effect)
plain_elite.field(entities.name)
plain_elite.field(boss.level)
plain_elite.action(entities.remove)
plain_elite.declare("health", Form.LIVE, living.get_health)
plain_elite.declare("max_health", Form.LIVE, living.get_maximum_health)


@plain_living.query
def get_scale(call: Call, entity: Living) -> float:
    """Its size, where 1 is the usual."""
    return entity.size


@plain_living.action
def set_scale(call: Call, entity: Living, scale: float) -> None:
    """Sets its size, until the power ends."""
    call.instance.override(entity, Stat.SIZE, scale)


@plain_living.action
def damage(call: Call, entity: Living, amount: float) -> None:
    """Damages it, from nobody and by Minecraft's own rules."""
    call.game.combat.hurt(entity, amount)


@plain_living.action
def push(call: Call, entity: Living, x: float, y: float, z: float) -> None:
    """Adds to its velocity."""
    call.game.bodies.set_velocity(entity, entity.velocity + Vec(x, y, z))


@plain_living.action
def set_facing(call: Call, entity: Living, x: float, y: float, z: float) -> None:
    """Turns it to look along this direction."""
    call.game.bodies.face(entity, Vec(x, y, z))


@plain_living.action
def remove_potion_effect(call: Call, entity: Living, effect: PotionEffect) -> None:
    """Ends the effect, at every level."""
    call.game.statuses.clear(entity, effect)


@plain_elite.field
def health_multiplier(call: Call, elite: Elite) -> float:
    """That of its boss file."""
    return elite.boss.health_multiplier


@plain_elite.field
def damage_multiplier(call: Call, elite: Elite) -> float:
    """That of its boss file."""
    return elite.boss.damage_multiplier
