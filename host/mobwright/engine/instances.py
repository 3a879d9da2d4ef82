"""What the driver tells of the worlds that it copies for matches."""

from typing import TYPE_CHECKING

from mobwright.model.instances import InstanceNews

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: InstanceNews) -> None:
    raise TypeError(f"{message!r} is not an input")
