"""What Mobwright's own drivers and commands need of a host, beyond its public inputs."""

from collections.abc import Callable
from typing import Any, TypeVar

from mobwright.content import Content
from mobwright.engine.loot.economy import Purse, import_purse
from mobwright.hookspecs import setup, ticks
from mobwright.hosting.registry import plugin_name
from mobwright.model.persistence.imports import Importer, ImportSource
from mobwright.model.profiling import Meter
from mobwright.model.world.entities import Elite, Player
from mobwright.runtime import Host
from mobwright.scripting.onlooker import Onlooker

T = TypeVar("T")


class Driver:
    """The one way into a `Host` that is not public."""

    def __init__(self, host: Host) -> None:
        self.engine = host._engine
        self.hooks = host._engine.context.hooks
        self.events = host._engine.context.events
        self.lua_additions = host._powers.lua.additions
        """The methods that the host's plugins give to Lua, for the stubs and for Lua tests."""
        self.plugin_warnings = host._registry.warnings
        self._host = host

    def plugin(self, cls: type[T]) -> T:
        """The host's object of a class that it was given in `plugins`."""
        plugin = self._host._registry.manager.get_plugin(plugin_name(cls))
        assert isinstance(plugin, cls)
        return plugin

    def start_measuring(self, meter: Meter) -> None:
        """From now on, each plugin's and each power's time is charged to its name."""
        self.hooks.guard.meter = self._host._powers.meter = meter

    def importers(self) -> list[Importer[Any]]:
        found: list[Importer[Any]] = [Importer(ImportSource.ELITEMOBS, Purse, import_purse)]
        self.hooks.gather(setup.importers, lambda _, importer: found.append(importer))
        return found

    def is_busy(self, player: Player) -> bool:
        """Whether something that the player started in a plugin is still running."""
        return bool(self.hooks.ask(ticks.is_player_busy, player))

    def show_drawings_to(self, onlooker: Onlooker) -> None:
        """Those of the powers that start from now on."""
        self._host._powers.onlooker = onlooker

    def powers_of(self, elite: Elite) -> list[str]:
        """The files of those that are running."""
        return self._host._powers.running(elite)


def provider_of(hook: Callable[..., object]) -> str:
    """For a message: the name of the installed plugin that implements this hook."""
    providers = (it.name for it in Host(Content.bundled()).plugins if hook.__name__ in it.hooks)
    return next(providers, f"one that implements {hook.__name__}")


def missing_plugin(hook: Callable[..., object]) -> str:
    """The end of a message that says what something needs."""
    name = provider_of(hook)
    return f"the {name} plugin; add --enable {name}"
