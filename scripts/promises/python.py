"""The names of `mobwright` and `mobwright.testing`, the facets of `Game`, and the hooks."""

import enum
import functools
import inspect
from collections.abc import Iterator
from typing import Any

import mobwright
from mobwright import testing
from scripts.promises import Promises
from scripts.reference import game, hooks
from scripts.reference.python_names import annotation, parameters, result

HOST_ONLY = frozenset(
    {
        *("checkpoint", "settle", "teleported_tick", "cooldowns", "last_damage", "base_stats"),
        *("next_attack_tick", "dragon_phase_tick", "grudge_until_tick", "phases_left"),
        *("chosen_level", "calm_from_tick", "summoned_once", "aim", "deflections"),
    }
)
"""The host's own bookkeeping on events and entities."""
_MADE_BY_THE_HOST = (
    *(mobwright.Entity, mobwright.Match, mobwright.Content, mobwright.Cancellable),
    *(mobwright.BossDefinition, mobwright.ItemDefinition, mobwright.PackageDefinition),
    *(mobwright.Kill, mobwright.KillShare, mobwright.KillClaims, mobwright.AbilityLanding),
    *(mobwright.BotTurn, mobwright.ForeignPlayer, mobwright.LoadedPlugin, testing.Fighter),
)
_MADE_BY_PLUGINS_TOO = (mobwright.XpGain, mobwright.AbilityEffect)


def public_names() -> dict[str, Any]:
    names = {name: getattr(mobwright, name) for name in mobwright.__all__}
    return names | {f"testing.{name}": getattr(testing, name) for name in testing.__all__}


def promises() -> Promises:
    facets = {f"game.{name}": facet for name, facet in game.facets().items()}
    for name, thing in (public_names() | facets).items():
        if inspect.isclass(thing):
            yield from _class(name, thing)
        elif inspect.isroutine(thing):
            yield from _function(name, thing)
        else:
            yield name, "a constant or an alias"


def hook_promises() -> Promises:
    """A plugin takes what it wants of a hook's arguments, by name, so one more breaks nothing."""
    for module in hooks.modules().values():
        for name, spec in hooks.specs(module).items():
            yield name, result(spec)
            for parameter in parameters(spec):
                argument, _, hint = parameter.partition(": ")
                yield f"{name} {argument}", hint


def members(cls: type) -> Iterator[tuple[str, Any]]:
    """Each with its function or property, or else its annotation. Inherited ones are among them."""
    ours = [base for base in reversed(cls.__mro__) if base.__module__.startswith("mobwright")]
    found: dict[str, Any] = {}
    for base in ours or [cls]:
        found |= inspect.get_annotations(base)
        found |= {name: getattr(cls, name) for name, it in vars(base).items() if _is_code(it)}
    hidden = HOST_ONLY if issubclass(cls, mobwright.Entity | mobwright.Cancellable) else ()
    return ((name, it) for name, it in found.items() if name[0] != "_" and name not in hidden)


def is_constructed(cls: type) -> bool:
    """Whether others may build one."""
    if getattr(cls, "_is_protocol", False) or issubclass(cls, enum.Enum | Exception):
        return False
    return cls in _MADE_BY_PLUGINS_TOO or not issubclass(cls, _MADE_BY_THE_HOST)


def _class(name: str, cls: type) -> Promises:
    yield f"{name} class", ""
    for base in cls.__mro__[1:]:
        if base.__name__ in mobwright.__all__ or issubclass(base, Exception):
            yield f"{name} is a {base.__name__}", ""
    if issubclass(cls, enum.Enum):
        yield from ((f"{name}.{it.name}", repr(it.value)) for it in cls)
    if is_constructed(cls):
        yield f"{name}()", parameters(cls)
    for member, it in members(cls):
        if isinstance(it, property | functools.cached_property):
            yield f"{name}.{member}", result(it.fget if isinstance(it, property) else it.func)
        elif inspect.isroutine(it):
            yield from _function(f"{name}.{member}", it)
        else:
            yield f"{name}.{member}", annotation(it)


def _function(name: str, function: Any) -> Promises:
    yield f"{name}()", parameters(function)
    yield f"{name} returns", result(function)


def _is_code(member: object) -> bool:
    kinds = property | functools.cached_property | classmethod | staticmethod
    return isinstance(member, kinds) or inspect.isroutine(member)
