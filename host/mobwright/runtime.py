"""`Host`: the engine, the scripts and the plugins, wired together."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

import attrs

from mobwright.content import Content
from mobwright.engine import playable
from mobwright.engine.core import Engine
from mobwright.game import Game
from mobwright.hosting.discovery import wanted_plugins, why_unknown
from mobwright.hosting.registry import LoadedPlugin, Registry, plugin_name
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import LuaPower
from mobwright.model.diagnostics import Diagnostic, Severity
from mobwright.model.effects import Effect, PluginFault, ScriptFault
from mobwright.model.inputs import DEFAULT_SPAWN, Input
from mobwright.model.settings import OWN_SETTINGS_FILE
from mobwright.scripting.powers import Powers, unplayable


class Host:
    """A rules engine with no I/O of its own: inputs go in, one tick runs, effects come out.

    The same content, seed and inputs give the same effects in any process. Two hosts share
    nothing, and each belongs to one thread.

    Every installed plugin is on unless `mobwright.yml` or `disable` names it; `enable` overrides
    the file. `plugins` are further classes or objects, which need not be installed. With `explain`,
    damage and XP carry their working. Without `cosmetics`, no `Cosmetic` effects are made.
    """

    def __init__(
        self,
        content: Content,
        seed: int = 0,
        *,
        enable: Collection[str] = (),
        disable: Collection[str] = (),
        plugins: Iterable[object] = (),
        explain: bool = False,
        cosmetics: bool = True,
    ) -> None:
        engine = self._engine = Engine(content, seed, Powers, cosmetics=cosmetics, explain=explain)
        self._registry = Registry(engine, engine.settings, engine.hooks.guard)
        for installed in wanted_plugins(engine.host_settings.plugins, enable, disable):
            self._registry.add(installed.name, installed.entry_point)
        for plugin in plugins:
            self._registry.add(plugin_name(plugin), plugin)
        engine.hooks.connect(self._registry.manager)

    @property
    def game(self) -> Game:
        """The world as plugins see it. What is done through it shows in the next effects."""
        return self._engine

    @property
    def plugins(self) -> tuple[LoadedPlugin, ...]:
        """Those that loaded. Each that did not is a `PluginFault` among the first effects."""
        return tuple(self._registry.loaded)

    def step(self, inputs: Iterable[Input] = ()) -> list[Effect]:
        """Runs one tick: inputs, timers, statuses, mobs and projectiles, tick hooks, removals."""
        self._engine.step(inputs)
        return self._engine.take_effects()

    def take_effects(self) -> list[Effect]:
        """The effects since the last step, without running a tick."""
        return self._engine.take_effects()


@attrs.frozen
class Findings:
    diagnostics: tuple[Diagnostic, ...]
    unsupported: Mapping[str, list[tuple[str, int]]]
    """The file and line of each use of something that cannot be played."""


def check(
    content: Content, enable: Collection[str] = (), disable: Collection[str] = ()
) -> Findings:
    """Every problem in the data folder: the loader's, the settings', the plugins' and Lua's."""
    engine = Host(content, enable=enable, disable=disable, cosmetics=False)._engine
    _load_each_lua_power(engine, content)
    diagnostics = [
        *content.diagnostics,
        *content.settings_diagnostics(engine.settings.classes),
        *_unknown_switches(engine),
        *filter(None, map(_as_diagnostic, engine.take_effects())),
    ]
    unsupported = defaultdict(list)
    for boss in (*content.bosses.values(), *content.disabled_bosses.values()):
        for gap in _gaps(content, boss):
            unsupported[gap.what].append((boss.file, gap.line))
    diagnostics.sort(key=lambda diagnostic: (diagnostic.file, diagnostic.line))
    return Findings(tuple(diagnostics), dict(sorted(unsupported.items())))


def _load_each_lua_power(engine: Engine, content: Content) -> None:
    stand_in = engine.bosses.build(BossDefinition(id="", file=""), DEFAULT_SPAWN, 1, None)
    for power in content.powers.values():
        if isinstance(power, LuaPower) and not power.bundled:
            engine.powers.attach(stand_in, [power])
            engine.powers.detach(stand_in)


def _unknown_switches(engine: Engine) -> Iterator[Diagnostic]:
    choice = engine.host_settings.plugins
    for name in (*choice.enable, *choice.disable):
        if reason := why_unknown(name, to_enable=name in choice.enable):
            yield Diagnostic(Severity.WARNING, "unknown-plugin", OWN_SETTINGS_FILE, 1, reason)


def _as_diagnostic(effect: Effect) -> Diagnostic | None:
    if isinstance(effect, ScriptFault):
        return Diagnostic(Severity.ERROR, "lua", effect.file, effect.line or 1, effect.reason)
    if isinstance(effect, PluginFault):
        message = f"the plugin {effect.plugin!r} did not load: {effect.error}"
        return Diagnostic(Severity.ERROR, "broken-plugin", ".", 1, message)
    return None


def _gaps(content: Content, boss: BossDefinition) -> Iterator[playable.Gap]:
    yield from playable.gaps_in_fight(boss)
    yield from playable.gaps_in_rewards(content, boss)
    if boss.elite_script:
        yield playable.Gap(unplayable(boss.elite_script), boss.elite_script.scripts.line)
    for entry in boss.powers:
        if not isinstance(power := content.powers[entry.power], LuaPower):
            yield playable.Gap(unplayable(power), entry.line)
