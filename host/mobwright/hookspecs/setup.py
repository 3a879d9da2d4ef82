"""What a plugin adds to the host. Each is asked once, and every plugin's answer counts."""

from mobwright.game.lua import LuaMethod
from mobwright.hookspecs.markers import hookspec


@hookspec
def lua_methods() -> list[LuaMethod] | None:
    """Methods to add to the Lua API. A name that the table already has is refused."""
