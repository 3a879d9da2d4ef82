"""How the host and the plugins declare their settings."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

T = TypeVar("T")

_FILE_ATTRIBUTE = "__settings_file__"
OWN_SETTINGS_FILE = "mobwright.yml"


def settings_file(name: str) -> Callable[[type[T]], type[T]]:
    """Marks an attrs class as settings that are read from this file of the data folder.

    Each field needs a default. Its key is its name in camelCase, unless `setting` gives another.
    A field may be a bool, int, float, str, a tuple of str, or another attrs class for a section.
    Several classes may read one file.
    """

    def mark(cls: type[T]) -> type[T]:
        setattr(cls, _FILE_ATTRIBUTE, name)
        return cls

    return mark


def file_of(cls: object) -> str | None:
    """The file that a settings class reads; None for anything else."""
    return getattr(cls, _FILE_ATTRIBUTE, None)


def setting(
    default: T, *, key: str | None = None, minimum: float = -math.inf, maximum: float = math.inf
) -> T:
    """A field with a key of its own or a range. Outside the range, the default applies."""
    metadata = {"key": key, "minimum": minimum, "maximum": maximum}
    field: Any = attrs.field(default=default, metadata=metadata)
    return field  # type: ignore[no-any-return]


@attrs.define
class PluginChoice:
    enable: tuple[str, ...] = ()
    """Every installed plugin is on unless it is disabled, so this only checks that it is there."""
    disable: tuple[str, ...] = ()
    """The names of plugins to turn off; `mobwright plugins` lists them."""


@attrs.define
class Limits:
    max_health: float = setting(math.inf, minimum=1)
    """The server's cap on an entity's health (`settings.attribute.maxHealth.max`)."""
    lua_instructions: int = setting(1_000_000, minimum=10_000, maximum=1_000_000_000)
    """What one call of a Lua power may spend."""


@settings_file(OWN_SETTINGS_FILE)
@attrs.define
class HostSettings:
    plugins: PluginChoice = attrs.Factory(PluginChoice)
    limits: Limits = attrs.Factory(Limits)
