"""What players do to the world besides fighting."""

from typing import TYPE_CHECKING

from mobwright.model.labour import Labour

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: Labour) -> None:
    raise TypeError(f"{message!r} is not an input")
