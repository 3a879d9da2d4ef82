"""How a plugin adds to the Lua API."""

from collections.abc import Callable
from typing import Any, Protocol

import attrs

from mobwright.game import Game
from mobwright.model.world.entities import Elite


class LuaCall(Protocol):
    """The first argument of a `LuaMethod`'s function. It says who is calling."""

    @property
    def game(self) -> Game: ...

    @property
    def boss(self) -> Elite:
        """The boss whose power made the call."""


@attrs.frozen
class LuaMethod:
    """A method for one kind of API table, such as `Player`, `Boss` or `World`.

    It is declared as the built-in ones are. `function` takes a `LuaCall`, then the table's entity
    (None for a table that is no entity), then the script's arguments. Its name, annotations,
    defaults and docstring give the method's name, conversions, errors and editor stub.
    """

    table: str
    function: Callable[..., Any]
