"""An entity's name tag and its custom model."""

from typing import TypeGuard

from mobwright.model.protocol.cosmetics import Appearance, Label
from mobwright.model.world.entities import Elite, Entity, Living
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

model = Kind("Model", "The `customModel` of a boss.")


def restyle(call: Call, entity: Entity, **traits: object) -> None:
    if entity.present:
        shows.show(call.instance, Appearance(entity.id, traits))


def has_model(entity: Entity) -> TypeGuard[Elite]:
    return isinstance(entity, Elite) and bool(entity.boss.custom_model)


@living.cosmetic
def set_custom_name(call: Call, entity: Living, text: str) -> None:
    """Changes the text above its head. Its `name` stays."""
    if entity.present:
        shows.show(call.instance, Label(entity.id, text))


@living.cosmetic
def reset_custom_name(call: Call, entity: Living) -> None:
    """Puts its own name above its head again."""
    set_custom_name(call, entity, entity.name)


@living.cosmetic
def set_custom_name_visible(call: Call, entity: Living, visible: bool) -> None:
    """Whether its name shows even to those who do not look at it."""
    restyle(call, entity, name_visible=visible)


@living.cosmetic
def play_model_animation(call: Call, entity: Living, animation: str) -> None:
    """Only a boss with a `customModel` has animations."""
    if has_model(entity):
        restyle(call, entity, animation=animation)


@model.field
def model_id(call: Call, elite: Elite) -> str | None:
    """As the boss file names it."""
    return elite.boss.custom_model


@model.cosmetic
def play_animation(
    call: Call, elite: Elite, animation: str, blend: bool = False, loop: bool = False
) -> None:
    """With `blend` it plays over the running ones, and with `loop` until it is stopped."""
    restyle(call, elite, animation=animation, blend=blend, loop=loop)


@model.cosmetic
def stop_animations(call: Call, elite: Elite) -> None:
    """Stops all that are running."""
    restyle(call, elite, animation=None)


@model.cosmetic
def remove(call: Call, elite: Elite) -> None:
    """Takes the model off. The boss stays."""
    restyle(call, elite, model=None)
