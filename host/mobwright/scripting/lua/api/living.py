"""The wrapper of a living entity."""

from mobwright.model.entities import Living
from mobwright.model.geometry import Location
from mobwright.model.statuses import Stat
from mobwright.scripting.actions import changes
from mobwright.scripting.lua.api.entities import any_entity
from mobwright.scripting.lua.arguments import Material, PotionEffect
from mobwright.scripting.lua.binding import Call, Kind

living = Kind("Living", "A mob, an elite or a player.", any_entity)


@living.field
def is_valid(call: Call, entity: Living) -> bool:
    """Whether it was alive and in the world. It may also be called."""
    return entity.alive


@living.field
def health(call: Call, entity: Living) -> float:
    """Its health when this table was made."""
    return entity.health


@living.field
def maximum_health(call: Call, entity: Living) -> float:
    """Its maximum health when this table was made."""
    return entity.max_health


@living.query
def is_alive(call: Call, entity: Living) -> bool:
    """Whether it is in the world and not dead."""
    return entity.alive


@living.query
def is_ai_enabled(call: Call, entity: Living) -> bool:
    """Whether its AI is on."""
    return entity.ai


@living.query
def get_eye_location(call: Call, entity: Living) -> Location:
    """Its eyes."""
    return entity.eyes


@living.query
def get_health(call: Call, entity: Living) -> float:
    """Its health now."""
    return entity.health


@living.query
def get_maximum_health(call: Call, entity: Living) -> float:
    """Its maximum health now."""
    return entity.max_health


@living.action
def deal_damage(call: Call, entity: Living, amount: float) -> None:
    """Damages this entity, from nobody and by Minecraft's own rules."""
    call.game.combat.hurt(entity, amount)


@living.action
def deal_damage_from_boss(call: Call, entity: Living, amount: float) -> None:
    """The boss strikes this entity. A player takes the formula's damage, whatever `amount` is."""
    if call.boss.present:
        call.game.combat.strike(call.boss, entity, amount)


@living.action
def deal_custom_damage(call: Call, entity: Living, amount: float) -> None:
    """The boss deals this entity exactly so much, even on every tick."""
    if call.boss.present:
        call.game.combat.strike_exactly(call.boss, entity, amount)


@living.action
def restore_health(call: Call, entity: Living, amount: float) -> None:
    """Heals it, up to its maximum. An elite's `on_heal` runs first."""
    call.game.combat.heal(entity, amount)


@living.action
def apply_potion_effect(
    call: Call, entity: Living, effect: PotionEffect, duration: int, amplifier: int = 0
) -> None:
    """Amplifier 0 is level I, and a duration of -1 is endless."""
    call.game.statuses.apply_potion(entity, effect, None if duration == -1 else duration, amplifier)


@living.action
def set_fire_ticks(call: Call, entity: Living, ticks: int) -> None:
    """Sets the burn time left."""
    call.game.statuses.ignite(entity, ticks, replace=True)


@living.action
def add_visual_freeze_ticks(call: Call, entity: Living, ticks: int = 1) -> None:
    """Adds to its freeze counter, which falls by 2 a tick."""
    call.game.statuses.chill(entity, ticks)


@living.action
def set_ai_enabled(call: Call, entity: Living, enabled: bool, duration: int = 0) -> None:
    """Without AI a mob does not move, fall or attack. With no duration, until the power ends."""
    call.instance.override(entity, Stat.AI, enabled, duration)


@living.action
def place_temporary_block(
    call: Call, entity: Living, material: Material, duration: int = 0, require_air: bool = False
) -> None:
    """Places a block at its feet; for good if there is no duration."""
    changes.place_block(call.instance, entity.location, material, duration, require_air=require_air)
