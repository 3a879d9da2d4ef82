"""What the driver tells of the open world."""

from typing import TYPE_CHECKING

from mobwright.model.wilds import WildsNews

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: WildsNews) -> None:
    raise TypeError(f"{message!r} is not an input")
