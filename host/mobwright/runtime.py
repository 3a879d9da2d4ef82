"""`Host`: the engine, the scripts and the plugins, wired together."""

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

import attrs

from mobwright.content import Content
from mobwright.content.catalogue import unread_settings_diagnostics
from mobwright.content.dependencies import Dependencies
from mobwright.content.permissions import judge_idle, nodes_in_content
from mobwright.content.report import RETIRED_KEY, UNREAD_KEY, did_you_mean, shown
from mobwright.engine import coins, playable, wilds
from mobwright.engine.core import Engine
from mobwright.game import Game
from mobwright.game.lua import LuaMethod
from mobwright.hookspecs import bots, setup, ticks
from mobwright.hosting.discovery import BUNDLED_NAMES, wanted_plugins, why_unknown
from mobwright.hosting.faults import sentence_for
from mobwright.hosting.permissions import SERVER_NODES, idle_entries, pattern_of
from mobwright.hosting.registry import LoadedPlugin, Registry, plugin_name
from mobwright.model.arguments import checked, require
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.config.settings import OWN_SETTINGS_FILE, file_of
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.definitions.powers import LuaPower, ScriptPower
from mobwright.model.persistence.imports import Importer, ImportSource
from mobwright.model.persistence.memory import MemoryStorage
from mobwright.model.persistence.storage import Storage
from mobwright.model.profiling import Meter
from mobwright.model.protocol.effects import Effect, PluginFault, ScriptFault
from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.bots import BotMove, BotTurn
from mobwright.model.world.entities import Player
from mobwright.scripting.elitescript.checking import check_scripts, unknown_actions
from mobwright.scripting.elitescript.dangers import Danger
from mobwright.scripting.elitescript.parsing import parse
from mobwright.scripting.lua.additions import Additions
from mobwright.scripting.lua.api.settings import ExplosionSettings, WarningSettings
from mobwright.scripting.powers import Powers

T = TypeVar("T")


class Host:
    """A rules engine with no I/O of its own: inputs go in, one tick runs, effects come out.

    The same content, seed and inputs give the same effects in any process. Two hosts share
    nothing, and each belongs to one thread.

    Every installed plugin is on unless `mobwright.yml` or `disable` names it; `enable` overrides
    the file. `plugins` are further classes or objects, which need not be installed; without
    `installed`, they are the only ones. With `explain`, damage and XP carry their working. Without
    `cosmetics`, no `Cosmetic` effects are made. `storage` keeps what is saved; by default it is a
    `MemoryStorage` of the host's own.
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
        storage = storage or MemoryStorage()
        engine = Engine(content, seed, Powers, storage, cosmetics=cosmetics, explain=explain)
        self._engine = engine
        self._registry = Registry(engine, engine.settings, engine.hooks.guard)
        choice = engine.host_settings.plugins
        for found in wanted_plugins(choice, enable, disable) if installed else ():
            self._registry.add(found.name, found.entry_point)
        for plugin in plugins:
            if isinstance(plugin, str):
                problem = f"each of plugins must be a class or an object, not {plugin!r}"
                raise TypeError(f"Host: {problem}; for an installed one, write enable=[{plugin!r}]")
            self._registry.add(plugin_name(plugin), plugin)
        engine.hooks.connect(self._registry.manager)
        for cls in (WarningSettings, ExplosionSettings):
            engine.settings.get(cls)
        assert isinstance(engine.powers, Powers)
        self._powers = engine.powers
        engine.hooks.gather(setup.lua_methods, self._add_lua_method)
        engine.classes.set_up()
        engine.gathering.set_up()
        engine.hooks.gather(setup.chat_commands, engine.commands.add)
        engine.hooks.tell(ticks.after_start)

    def _add_lua_method(self, plugin: str, method: LuaMethod) -> None:
        blame = functools.partial(self._engine.hooks.guard.blame, plugin, method.function.__name__)
        self._powers.lua.additions.add(method, blame)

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
        engine = self._engine
        engine.hooks.tell(ticks.before_stop)
        engine.matches.shut_down()
        engine.blocks.temporary.lift_all()
        for player in engine.world.players():
            engine.players.leave(player)
        return engine.take_effects()


def engine_of(host: Host) -> Engine:
    """For the host's own drivers, which need more than the public inputs give."""
    return host._engine


def plugin_of(host: Host, cls: type[T]) -> T:
    """The host's object of a class that it was given in `plugins`."""
    plugin: T = host._registry.manager.get_plugin(plugin_name(cls))  # type: ignore[assignment]
    return plugin


def start_measuring(host: Host, meter: Meter) -> None:
    """From now on, each plugin's and each power's time is charged to its name."""
    host._engine.hooks.guard.meter = host._powers.meter = meter


def importers(host: Host) -> list[Importer[Any]]:
    found: list[Importer[Any]] = [Importer(ImportSource.ELITEMOBS, coins.Purse, coins.import_purse)]
    host._engine.hooks.gather(setup.importers, lambda _, importer: found.append(importer))
    return found


def is_busy(host: Host, player: Player) -> bool:
    """Whether something that the player started in a plugin is still running."""
    return bool(host._engine.hooks.ask(ticks.is_player_busy, player))


def dangers(host: Host) -> list[Danger]:
    """What a player could tell is about to hurt, for the arena's bots."""
    return host._powers.dangers()


def bot_player(host: Host) -> Callable[[BotTurn], BotMove | None] | None:
    """Asks the plugins what a bot does next. None if no plugin would ever answer."""
    hooks = host._engine.hooks
    return (lambda turn: hooks.ask(bots.bot_move, turn)) if hooks.heard(bots.bot_move) else None


def lua_additions(host: Host) -> Additions:
    """The methods that the host's plugins give to Lua, for the stubs and for Lua tests."""
    return host._powers.lua.additions


def settings_classes() -> dict[str, list[type]]:
    """Each settings file that the host and the installed plugins read, and what reads it."""
    readers = defaultdict(list)
    for cls in Host(Content.bundled())._engine.settings.classes:
        readers[str(file_of(cls))].append(cls)
    return {file: readers[file] for file in sorted(readers, key=str.lower)}


@attrs.frozen
class Findings:
    diagnostics: tuple[Diagnostic, ...]
    unsupported: Mapping[str, list[tuple[str, int]]]
    """The file and line of each use of something that cannot be played."""


def check(
    content: Content, enable: Collection[str] = (), disable: Collection[str] = ()
) -> Findings:
    """Every problem in the data folder: the loader's, the settings', the plugins', the scripts'."""
    host = Host(content, enable=enable, disable=disable, cosmetics=False)
    engine = host._engine
    _load_each_lua_power(engine, content)
    bosses = (*content.bosses.values(), *content.disabled_bosses.values())
    diagnostics: list[Diagnostic] = []
    engine.hooks.gather(setup.content_problems, lambda _, problem: diagnostics.append(problem))
    diagnostics += [
        *content.diagnostics,
        *content.settings_diagnostics(engine.settings.classes),
        *unread_settings_diagnostics(content, engine.settings.classes),
        *_unknown_switches(engine),
        *_idle_permissions(host, content),
        *wilds.problems(engine),
        *check_scripts(content, bosses),
        *filter(None, map(_as_diagnostic, engine.take_effects())),
    ]
    unsupported = defaultdict(list, wilds.gaps(engine))
    for boss in bosses:
        for gap in _gaps(content, boss):
            unsupported[gap.what].append((boss.file, gap.line))
    diagnostics.sort(key=lambda diagnostic: (diagnostic.file, diagnostic.line))
    return Findings(tuple(diagnostics), dict(sorted(unsupported.items())))


def settings_problems(host: Host, content: Content) -> list[Diagnostic]:
    """What is wrong with the settings that this host and its plugins read."""
    engine = host._engine
    found = content.settings_diagnostics(engine.settings.classes)
    # An old folder has dozens of other keys, which are for `check` to list.
    read = (it for it in found if it.code not in (RETIRED_KEY, UNREAD_KEY))
    return [*read, *_unknown_switches(engine)]


def dependencies(
    content: Content, target: BossDefinition | PackageDefinition | None = None
) -> Dependencies:
    """The files that a fight with the target depends on. More can be added."""
    found = Dependencies(content, lambda power: (name for name, _ in parse(power).bosses))
    if target:
        found.add_target(target)
    return found


def _load_each_lua_power(engine: Engine, content: Content) -> None:
    for power in content.powers.values():
        if isinstance(power, LuaPower) and not power.bundled:
            engine.powers.loads(power, engine.bosses.stand_in())


def _unknown_switches(engine: Engine) -> Iterator[Diagnostic]:
    choice = engine.host_settings.plugins
    for name in (*choice.enable, *choice.disable):
        if reason := why_unknown(name, to_enable=name in choice.enable):
            yield Diagnostic(Severity.WARNING, "unknown-plugin", OWN_SETTINGS_FILE, 1, reason)


def _idle_permissions(host: Host, content: Content) -> Iterator[Diagnostic]:
    groups, nodes = host._engine.host_settings.groups, _permission_nodes(host)
    if not idle_entries(groups, nodes):
        return
    # A group may well keep the nodes of a plugin or a feature that is off for now.
    whole = Host(Content.bundled())
    nodes |= _permission_nodes(whole) | nodes_in_content(content)
    is_complete = all(
        it.name in BUNDLED_NAMES or "permission_nodes" in it.hooks for it in whole.plugins
    )
    for group, entry in idle_entries(groups, nodes):
        if verdict := judge_idle(pattern_of(entry), nodes, content, is_complete=is_complete):
            severity, near = verdict
            line = content.settings_line(OWN_SETTINGS_FILE, "groups", group, "permissions", entry)
            sign = "-" if entry.strip().startswith("-") else ""
            message = f"{shown(entry)} in the group {shown(group)} matches no known permission"
            message += did_you_mean(near and sign + near)
            yield Diagnostic(severity, "unknown-permission", OWN_SETTINGS_FILE, line, message)


def _permission_nodes(host: Host) -> set[str]:
    engine = host._engine
    nodes = [*SERVER_NODES, *(leaf.command.permission for leaf in engine.commands.leaves)]
    engine.hooks.gather(setup.permission_nodes, lambda _, node: nodes.append(node.strip()))
    return {node.casefold() for node in nodes if node}


def _as_diagnostic(effect: Effect) -> Diagnostic | None:
    if isinstance(effect, ScriptFault):
        return Diagnostic(Severity.ERROR, "lua", effect.file, effect.line or 1, effect.reason)
    if isinstance(effect, PluginFault):
        return Diagnostic(Severity.ERROR, "broken-plugin", ".", 1, sentence_for(effect))
    return None


def _gaps(content: Content, boss: BossDefinition) -> Iterator[playable.Gap]:
    yield from playable.gaps_in_fight(boss)
    yield from playable.gaps_in_rewards(content, boss)
    if boss.elite_script:
        yield from (playable.Gap(*unknown) for unknown in unknown_actions(boss.elite_script))
    for entry in boss.powers:
        if isinstance(power := content.powers[entry.power], ScriptPower):
            yield from (playable.Gap(what, entry.line) for what, _ in unknown_actions(power))
