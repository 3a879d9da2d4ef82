from collections.abc import Callable
from types import FunctionType, ModuleType

import pluggy

PROJECT = "mobwright"

hookspec = pluggy.HookspecMarker(PROJECT)
question = hookspec(firstresult=True)
hookimpl = pluggy.HookimplMarker(PROJECT)


def is_spec(thing: object) -> bool:
    return isinstance(thing, FunctionType) and hasattr(thing, f"{PROJECT}_spec")


def specs_in(module: ModuleType) -> list[Callable[..., object]]:
    return list(filter(is_spec, vars(module).values()))
