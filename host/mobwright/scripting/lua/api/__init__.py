"""The Lua API, version 1: every table that a power can be given, and its members."""

import functools
import importlib
import pkgutil

from mobwright.model.world.entities import Entity, Living, Player
from mobwright.scripting.lua.api import entities, living, players
from mobwright.scripting.lua.api.context import context
from mobwright.scripting.lua.api.logging import builtins
from mobwright.scripting.lua.binding import Kind

__all__ = ["KINDS", "builtins", "context", "kind_of", "member_names", "public_kinds"]

_MODULES = [
    importlib.import_module(each.name) for each in pkgutil.walk_packages(__path__, f"{__name__}.")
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


def public_kinds() -> list[Kind]:
    """Those that scripts see, each after its bases."""
    ordered: dict[Kind, None] = {}

    def add(kind: Kind) -> None:
        for base in kind.bases:
            add(base)
        ordered[kind] = None

    for kind in (context, *sorted(KINDS.values(), key=lambda kind: kind.name)):
        add(kind)
    return [kind for kind in ordered if kind is not builtins]


@functools.cache
def member_names() -> frozenset[str]:
    return frozenset(name for kind in KINDS.values() for name in kind.members)
