"""The table that every hook and task is given. Each module of the API adds its own part."""

from mobwright.model.world.entities import Player
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

context = Kind("Context", "What a hook or a task is given. `state` is the instance's own table.")


@context.part
def player(call: Call, _: None) -> Player | None:
    """The player whom the hook is about, if any."""
    other = call.occasion.other if call.occasion else None
    return other if isinstance(other, Player) else None


@context.part
def mind_action(call: Call, _: None) -> None:
    """Always nil: behaviour programs are not played, so `on_mind_action` never runs."""
