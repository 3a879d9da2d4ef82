"""`Host`: the engine, the scripts and the plugins, wired together."""

import functools
from collections.abc import Collection, Iterable

from mobwright.content import Content
from mobwright.engine.base.context import Context
from mobwright.engine.engine import Engine
from mobwright.game import Game
from mobwright.game.lua import LuaMethod
from mobwright.hookspecs import setup
from mobwright.hosting.discovery import installed_plugins, wanted_plugins
from mobwright.hosting.registry import LoadedPlugin, Registry, plugin_name
from mobwright.model.arguments import checked, require
from mobwright.model.persistence.memory import MemoryStorage
from mobwright.model.persistence.storage import Storage
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input
from mobwright.model.world.entities import Player
from mobwright.scripting.lua.api.settings import ExplosionSettings, WarningSettings
from mobwright.scripting.powers import Powers


class Host:
    """A rules engine with no I/O of its own: inputs go in, one tick runs, effects come out.

    The same content, seed and inputs give the same effects in any process. Two hosts share
    nothing, and each belongs to one thread.

    Every installed plugin is on unless `mobwright.yml` or `disable` names it; `enable` overrides
    the file. `plugins` are further classes or objects, which need not be installed; without
    `installed`, they are the only ones. With `explain`, damage and XP carry their breakdown.
    Without `cosmetics`, no `Cosmetic` effects are made. `storage` keeps what is saved; by default
    it is a `MemoryStorage` of the host's own.
    """

    @checked
    def __init__(
        self,
        content: Content,
        seed: int = 0,
        *,
        enable: Collection[str] = (),
        disable: Collection[str] = (),
        plugins: Iterable[object] = (),
        installed: bool = True,
        explain: bool = False,
        cosmetics: bool = True,
        storage: Storage | None = None,
    ) -> None:
        context = Context(content, seed, cosmetics=cosmetics, explain=explain)
        engine = self._engine = Engine(context, storage or MemoryStorage(), Powers)
        wanted = wanted_plugins(context.host_settings.plugins, enable, disable) if installed else ()
        sources: list[tuple[str, object]] = [(it.name, it.entry_point) for it in wanted]
        for plugin in plugins:
            if isinstance(plugin, str):
                problem = f"each of plugins must be a class or an object, not {plugin!r}"
                raise TypeError(f"Host: {problem}; for an installed one, write enable=[{plugin!r}]")
            sources.append((plugin_name(plugin), plugin))
        self._registry = Registry(engine.game, engine.settings, context.hooks.guard)
        self._registry.load(sources, all_enabled=len(wanted) == len(installed_plugins()))
        for warning in self._registry.warnings:
            context.display.log(warning, "warning")
        context.hooks.connect(self._registry.manager, self._registry.specs)
        for cls in (WarningSettings, ExplosionSettings):
            engine.settings.get(cls)
        assert isinstance(context.powers, Powers)
        self._powers = context.powers
        context.hooks.gather(setup.lua_methods, self._add_lua_method)
        engine.start()

    def _add_lua_method(self, plugin: str, method: LuaMethod) -> None:
        blame = functools.partial(
            self._engine.context.hooks.guard.blame, plugin, method.function.__name__
        )
        self._powers.lua.additions.add(method, blame)

    @property
    def game(self) -> Game:
        """The world as plugins see it. What is done through it shows in the next effects."""
        return self._engine.game

    @property
    def plugins(self) -> tuple[LoadedPlugin, ...]:
        """Those that loaded. Each that did not is a `PluginFault` among the first effects."""
        return tuple(self._registry.loaded)

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Runs one tick: inputs, timers, statuses, mobs and projectiles, tick hooks, removals."""
        if type(inputs) not in (list, tuple) or not all(isinstance(it, Input) for it in inputs):
            require("Host.step", "inputs", inputs, Iterable[Input])
        self._engine.step(inputs)
        return self._engine.take_effects()

    def take_effects(self) -> list[Effect]:
        """The effects since the last step, without running a tick."""
        return self._engine.take_effects()

    @checked
    def complete(self, player: Player | None, line: str) -> list[str]:
        """Tab completion: the words that could stand for the last of a half-typed command."""
        return self._engine.commands.complete(player, line)

    def close(self) -> list[Effect]:
        """Shuts down in good order: plugins finish, everyone leaves, and all is saved."""
        self._engine.stop()
        return self._engine.take_effects()
