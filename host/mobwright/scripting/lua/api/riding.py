"""Vehicles, passengers and the boss's mount."""

from typing import Annotated

from mobwright.model.world.entities import Elite, Entity, Living
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.api.entities import any_entity, thing
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.binding import Kind, Table
from mobwright.scripting.lua.calls import Call

mount = Kind("Mount", "The living entity that carries the boss.", living)
lifeless_mount = Kind("LifelessMount", "The thing that carries the boss.", thing)


def _mount_of(elite: Elite) -> Entity | None:
    return elite.mount if elite.mount and elite.mount.alive else elite.vehicle


@mount.field
@lifeless_mount.field
def is_mount(call: Call, entity: Entity) -> bool:
    """Always true."""
    return True


@any_entity.query
def has_vehicle(call: Call, entity: Entity) -> bool:
    """Whether it rides anything."""
    return entity.vehicle is not None


any_entity.alias("is_inside_vehicle", of="has_vehicle")


@any_entity.query
def get_vehicle(call: Call, entity: Entity) -> Entity | None:
    """What it rides."""
    return entity.vehicle


@any_entity.query
def has_passengers(call: Call, entity: Entity) -> bool:
    """Whether anything rides it."""
    return bool(entity.passengers)


@any_entity.query
def get_passenger_count(call: Call, entity: Entity) -> int:
    """How many ride it."""
    return len(entity.passengers)


@any_entity.query
def get_passengers(call: Call, entity: Entity) -> list[Entity]:
    """Those who ride it, in the order in which they got on."""
    return list(entity.passengers)


@any_entity.action
def set_vehicle(call: Call, entity: Entity, vehicle: Entity | None) -> bool:
    """Has it ride `vehicle`. False if either is gone, or if it would end up beneath itself."""
    if vehicle is None:
        return False
    return vehicle is entity.vehicle or call.game.bodies.ride(entity, vehicle)


@any_entity.action
def leave_vehicle(call: Call, entity: Entity) -> bool:
    """Has it get off. False if it rode nothing."""
    return call.game.bodies.ride(entity, None)


@any_entity.action
def add_passenger(call: Call, entity: Entity, passenger: Entity | None) -> bool:
    """Has `passenger` ride it, as by `set_vehicle`."""
    return passenger is not None and set_vehicle(call, passenger, entity)


@any_entity.action
def remove_passenger(call: Call, entity: Entity, passenger: Entity | None) -> bool:
    """Has `passenger` get off. False if that one was not riding it."""
    return passenger is not None and passenger.vehicle is entity and leave_vehicle(call, passenger)


@any_entity.action
def eject_passengers(call: Call, entity: Entity) -> bool:
    """Has all of them get off. False if it had none."""
    passengers = entity.passengers
    for passenger in passengers:
        leave_vehicle(call, passenger)
    return bool(passengers)


@boss.query
def has_mount(call: Call, elite: Elite) -> bool:
    """Whether `get_mount` would give one."""
    return _mount_of(elite) is not None


@boss.query
def get_mount(call: Call, elite: Elite) -> Annotated[Table, mount, lifeless_mount] | None:
    """The mount of its boss file while that lives, or else whatever it rides."""
    carrier = _mount_of(elite)
    if carrier is None:
        return None
    return Table(mount if isinstance(carrier, Living) else lifeless_mount, carrier)


@boss.action
def set_mount(call: Call, elite: Elite, vehicle: Entity | None) -> bool:
    """As `set_vehicle`."""
    return set_vehicle(call, elite, vehicle)


@boss.action
def dismount(call: Call, elite: Elite) -> bool:
    """As `leave_vehicle`."""
    return leave_vehicle(call, elite)


boss.alias("clear_mount", of="dismount")
