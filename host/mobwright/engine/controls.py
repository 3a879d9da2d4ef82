"""Keys and clicks, as a player makes them."""

from typing import TYPE_CHECKING

from mobwright.model.controls import Control

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: Control) -> None:
    raise TypeError(f"{message!r} is not an input")
