"""The log, and the two standard functions that need the host."""

from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.arguments import text, type_name
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

log = Kind("Log", "The operator's log. Values other than strings and numbers are ignored.")
builtins = Kind("Builtins", "Behind `print`, `math.randomseed` and `em`; scripts never see it.")
context.section(log, "The operator's log.")


def _write(call: Call, message: object, level: str) -> None:
    if type_name(message) in ("string", "number"):
        call.instance.budget.spend("messages")
        call.game.display.log(text(message), level)


@log.cosmetic
def info(call: Call, _: None, message: object) -> None:
    """Writes a line."""
    _write(call, message, "info")


@log.cosmetic
def warn(call: Call, _: None, message: object) -> None:
    """Writes a warning."""
    _write(call, message, "warning")


log.alias("debug", of="info")


@builtins.cosmetic
def print_(call: Call, _: None, message: str) -> None:
    """Writes a line."""
    _write(call, message, "info")


@builtins.query
def randomseed(call: Call, _: None, seed: float) -> None:
    """Restarts this instance's `math.random`, and no other."""
    call.instance.reseed(seed)
