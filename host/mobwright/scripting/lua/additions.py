"""The methods that one host's plugins add to the Lua API."""

import functools
from collections.abc import Callable
from typing import Any

from mobwright.game.lua import LuaMethod
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.limits import RefusedError
from mobwright.scripting.lua import api
from mobwright.scripting.lua.binding import Form, Kind, Member


class Additions:
    def __init__(self) -> None:
        self.by_table: dict[str, dict[str, Member]] = {}

    def add(self, method: LuaMethod, blame: Callable[[Exception], None]) -> None:
        """`blame` is given what the function raises; the script then gets nil."""
        name, kind = method.function.__name__, api.KINDS.get(method.table)
        if kind is None:
            hint = suggestion(method.table, api.KINDS)
            raise ValueError(f"there is no Lua table {method.table!r}{hint}")
        if name in kind.members or self.find(kind, name):
            raise ValueError(f"{kind.name} already has a member {name!r}")

        @functools.wraps(method.function)
        def guarded(*arguments: Any) -> Any:
            try:
                return method.function(*arguments)
            except RefusedError:
                raise
            except Exception as error:
                blame(error)
                return None

        member = Member(name, Form.ACTION, guarded)
        try:
            _ = member.wire_codes, member.neutral
        except Exception as error:
            needs = "an annotation that Lua can fill on each argument, and one on its result"
            raise TypeError(f"{name} needs {needs}") from error
        self.by_table.setdefault(kind.name, {})[name] = member

    def find(self, kind: Kind, name: str) -> Member | None:
        inherited = (self.find(base, name) for base in kind.bases)
        return self.by_table.get(kind.name, {}).get(name) or next(filter(None, inherited), None)
