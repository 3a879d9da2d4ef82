"""`context.event`. Scripts tell events apart by which members they have."""

from typing import Annotated

from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import Elite, Entity
from mobwright.scripting.actions import changes
from mobwright.scripting.actions.missiles import PROJECTILES
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.binding import Kind, Table
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import ScriptError

event = Kind("Event", "An event with nothing to tell.")
cancellable = Kind("CancellableEvent", "A heal, or any other event that can be stopped.")
entity_event = Kind("EntityEvent", "A death, or the crossing of a zone's edge.")
spawn_event = Kind("SpawnEvent", "The boss has spawned, or has entered a new phase.", cancellable)
damage_event = Kind("DamageEvent", "Damage that is about to land.", cancellable)
hit_event = Kind("HitEvent", "A player's hit on an elite.", damage_event, entity_event)

_KINDS = {
    Trigger.TICK: None,
    Trigger.MIND_ACTION: None,
    Trigger.SPAWN: spawn_event,
    Trigger.HEAL: cancellable,
    Trigger.DAMAGED: damage_event,
    Trigger.DAMAGED_BY_ELITE: damage_event,
    Trigger.PLAYER_DAMAGED: damage_event,
    Trigger.DAMAGED_BY_PLAYER: hit_event,
    Trigger.REINFORCEMENT_DAMAGED: hit_event,
    Trigger.DEATH: entity_event,
    Trigger.ZONE_ENTER: entity_event,
    Trigger.ZONE_LEAVE: entity_event,
}


def kind_for(occasion: Occasion) -> Kind | None:
    return _KINDS.get(occasion.trigger, event)


def _damage(occasion: Occasion) -> Damage:
    assert isinstance(occasion.event, Damage)
    return occasion.event


def _hit(occasion: Occasion) -> Hit:
    assert isinstance(occasion.event, Hit)
    return occasion.event


@context.part
def event_(call: Call, _: None) -> Annotated[Table, hit_event, spawn_event] | None:
    """What has happened; nil in `on_game_tick` and in a task."""
    kind = kind_for(call.occasion) if call.occasion else None
    return Table(kind, call.occasion) if kind else None


@cancellable.action
def cancel_event(call: Call, occasion: Occasion) -> None:
    """Stops it. The boss's remaining powers do not see it."""
    if occasion.event:
        occasion.event.cancel()


@entity_event.part
def entity(call: Call, occasion: Occasion) -> Entity:
    """The dead body, the one who crossed, or the victim of the hit."""
    if isinstance(occasion.event, Hit):
        return occasion.event.victim
    return occasion.other or call.boss


@spawn_event.field
def spawn_reason(call: Call, occasion: Occasion) -> str:
    """Bukkit's name for the reason, which for a boss is always `CUSTOM`."""
    return "CUSTOM"


@damage_event.field
def damage_amount(call: Call, occasion: Occasion) -> float:
    """The damage when this table was made; it does not follow later changes."""
    return _damage(occasion).amount


@damage_event.field
def damage_cause(call: Call, occasion: Occasion) -> str:
    """Bukkit's name for the cause, such as `ENTITY_ATTACK`, `PROJECTILE` or `FALL`."""
    return _damage(occasion).cause


@damage_event.field
def damager(call: Call, occasion: Occasion) -> Entity | None:
    """What dealt it: the arrow, not the archer."""
    return _damage(occasion).damager


@damage_event.field
def projectile(call: Call, occasion: Occasion) -> Entity | None:
    """The damager, if it is a projectile."""
    source = _damage(occasion).damager
    return source if source and source.type in PROJECTILES else None


@damage_event.query
def get_damage_amount(call: Call, occasion: Occasion) -> float:
    """The damage as it is now."""
    return _damage(occasion).amount


@damage_event.action
def set_damage_amount(call: Call, occasion: Occasion, amount: float) -> None:
    """Replaces the damage. It has no effect in `on_boss_damaged` and `on_boss_damaged_by_elite`."""
    if occasion.adjustable:
        _damage(occasion).settle("set_damage_amount", call.instance.file, amount)


@damage_event.action
def multiply_damage_amount(call: Call, occasion: Occasion, factor: float) -> None:
    """Multiplies the damage, in the same hooks as `set_damage_amount`."""
    if occasion.adjustable:
        damage = _damage(occasion)
        damage.settle("multiply_damage_amount", call.instance.file, damage.amount * factor, factor)


@hit_event.field
def is_damage_transfer(call: Call, occasion: Occasion) -> bool:
    """Whether this hit comes from `transfer_damage`."""
    return _hit(occasion).attack is AttackKind.TRANSFER


@hit_event.action
def transfer_damage(call: Call, occasion: Occasion, elite: Entity, amount: float) -> bool:
    """The same player also deals `amount` to another elite. A transfer cannot be passed on."""
    if not isinstance(elite, Elite):
        raise ScriptError("transfer_damage: only an elite can take the damage")
    if amount < 0:
        raise ScriptError("transfer_damage: the amount must not be negative")
    hit = _hit(occasion)
    spent = hit.cancelled or hit.attack is AttackKind.TRANSFER
    takes_it = elite.alive and elite is not hit.victim
    if spent or not (amount and takes_it and changes.reaches(call.instance, hit.attacker)):
        return False
    call.game.combat.hit(
        hit.attacker,
        elite,
        amount,
        by_weapon=hit.by_weapon,
        rounded=False,
        attack=AttackKind.TRANSFER,
    )
    return True
