"""`mobwright stubs`."""

from mobwright.content import Content
from mobwright.runtime import Host, lua_additions
from mobwright.scripting.lua import api
from mobwright.scripting.lua import stubs as definitions
from mobwright.testing import lua_api


def stubs() -> None:
    """Print the Lua API, with what plugins add, for the Lua language server."""
    print(stubs_text(), end="")


def stubs_text() -> str:
    added = lua_additions(Host(Content.bundled())).by_table
    return definitions.stubs([*api.public_kinds(), *lua_api.KINDS], added)
