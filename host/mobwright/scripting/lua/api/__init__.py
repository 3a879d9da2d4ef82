"""The Lua API, version 1: every table that a power can be given, and its members."""

import functools
import importlib
import pkgutil

from mobwright.model.entities import Entity, Living, Player
from mobwright.scripting.lua.api import entities, living, players
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.api.logging import builtins
from mobwright.scripting.lua.binding import Kind

__all__ = ["KINDS", "builtins", "context", "kind_of", "member_names"]

_MODULES = [
    importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)
]

KINDS = {
    kind.name: kind
    for module in _MODULES
    for kind in vars(module).values()
    if isinstance(kind, Kind)
}


def kind_of(entity: Entity) -> Kind:
    if isinstance(entity, Player):
        return players.player
    return living.living if isinstance(entity, Living) else entities.thing


@functools.cache
def member_names() -> frozenset[str]:
    return frozenset(name for kind in KINDS.values() for name in kind.members)
