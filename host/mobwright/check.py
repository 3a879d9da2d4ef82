"""Every problem in a data folder, and the files that a fight depends on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

import attrs

from mobwright.content import Content
from mobwright.content.catalogue import unread_settings_diagnostics
from mobwright.content.dependencies import Dependencies
from mobwright.content.permissions import judge_idle, nodes_in_content
from mobwright.content.report import RETIRED_KEY, UNREAD_KEY, did_you_mean, shown
from mobwright.driver import Driver
from mobwright.engine.engine import Engine
from mobwright.engine.mobs import unsupported
from mobwright.hookspecs import setup
from mobwright.hosting.discovery import bundled_names, why_unknown
from mobwright.hosting.faults import sentence_for
from mobwright.hosting.permissions import SERVER_NODES, idle_entries, pattern_of
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.config.settings import OWN_SETTINGS_FILE, file_of
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.definitions.powers import LuaPower, ScriptPower
from mobwright.model.protocol.effects import Effect, PluginFault, ScriptFault
from mobwright.runtime import Host
from mobwright.scripting.elitescript.checking import check_scripts, unknown_actions
from mobwright.scripting.elitescript.parsing import parse
from mobwright.sites.problems import world_problems

_UNSUPPORTED = "unsupported"


def settings_classes() -> dict[str, list[type]]:
    """Each settings file that the host and the installed plugins read, and what reads it."""
    readers = defaultdict(list)
    for cls in Driver(Host(Content.bundled())).engine.settings.classes:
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
    driver = Driver(host)
    engine = driver.engine
    _load_each_lua_power(engine, content)
    bosses = (*content.bosses.values(), *content.disabled_bosses.values())
    reported: list[Diagnostic] = []
    engine.context.hooks.gather(setup.content_problems, lambda _, problem: reported.append(problem))
    diagnostics = [
        *(it for it in reported if it.code != _UNSUPPORTED),
        *content.diagnostics,
        *content.settings_diagnostics(engine.settings.classes),
        *unread_settings_diagnostics(content, engine.settings.classes),
        *_unknown_switches(engine),
        *_idle_permissions(host, content),
        *(Diagnostic(Severity.WARNING, "idle-hook", ".", 1, it) for it in driver.plugin_warnings),
        *check_scripts(content, bosses),
        *world_problems(content),
        *filter(None, map(_as_diagnostic, engine.take_effects())),
    ]
    unsupported = defaultdict(list)
    for problem in (it for it in reported if it.code == _UNSUPPORTED):
        unsupported[problem.message].append((problem.file, problem.line))
    for boss in bosses:
        for gap in _gaps(content, boss):
            unsupported[gap.what].append((boss.file, gap.line))
    diagnostics.sort(key=lambda diagnostic: (diagnostic.file, diagnostic.line))
    return Findings(tuple(diagnostics), dict(sorted(unsupported.items())))


def settings_problems(host: Host, content: Content) -> list[Diagnostic]:
    """What is wrong with the settings that this host and its plugins read."""
    engine = Driver(host).engine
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
            engine.context.powers.loads(power, engine.bosses.stand_in())


def _unknown_switches(engine: Engine) -> Iterator[Diagnostic]:
    choice = engine.context.host_settings.plugins
    for name in (*choice.enable, *choice.disable):
        if reason := why_unknown(name):
            yield Diagnostic(Severity.WARNING, "unknown-plugin", OWN_SETTINGS_FILE, 1, reason)


def _idle_permissions(host: Host, content: Content) -> Iterator[Diagnostic]:
    groups, nodes = Driver(host).engine.context.host_settings.groups, _permission_nodes(host)
    if not idle_entries(groups, nodes):
        return
    # A group may well keep the nodes of a plugin or a feature that is off for now.
    whole = Host(Content.bundled())
    nodes |= _permission_nodes(whole) | nodes_in_content(content)
    is_complete = all(
        it.name in bundled_names() or "permission_nodes" in it.hooks for it in whole.plugins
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
    engine = Driver(host).engine
    nodes = [*SERVER_NODES, *(leaf.command.permission for leaf in engine.commands.leaves)]
    engine.context.hooks.gather(setup.permission_nodes, lambda _, node: nodes.append(node.strip()))
    return {node.casefold() for node in nodes if node}


def _as_diagnostic(effect: Effect) -> Diagnostic | None:
    if isinstance(effect, ScriptFault):
        return Diagnostic(Severity.ERROR, "lua", effect.file, effect.line or 1, effect.reason)
    if isinstance(effect, PluginFault):
        return Diagnostic(Severity.ERROR, "broken-plugin", ".", 1, sentence_for(effect))
    return None


def _gaps(content: Content, boss: BossDefinition) -> Iterator[unsupported.Gap]:
    yield from unsupported.gaps_in_fight(boss)
    yield from unsupported.gaps_in_rewards(content, boss)
    if boss.elite_script:
        yield from (unsupported.Gap(*unknown) for unknown in unknown_actions(boss.elite_script))
    for entry in boss.powers:
        if isinstance(power := content.powers[entry.power], ScriptPower):
            yield from (unsupported.Gap(what, entry.line) for what, _ in unknown_actions(power))
