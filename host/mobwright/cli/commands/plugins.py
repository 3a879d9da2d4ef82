"""`mobwright plugins`."""

import textwrap

from mobwright.cli import options
from mobwright.cli.render.terminal import console, faults_among, line, print_json, warn_of
from mobwright.hosting.discovery import installed_plugins
from mobwright.runtime import Host, settings_problems


def plugins(
    data: options.Data = None,
    enable: options.Enable = None,
    disable: options.Disable = None,
    output: options.Formatting = options.Format.TEXT,
) -> None:
    """List the installed plugins, with their versions and hooks."""
    enable, disable = options.switches(enable, disable)
    content = options.load_content(data)
    host = Host(content, enable=enable, disable=disable)
    warn_of(settings_problems(host, content))
    hooks = {plugin.name: plugin.hooks for plugin in host.plugins}
    errors = _errors(host)
    if output is options.Format.JSON:
        rows = [
            {
                "name": plugin.name,
                "package": plugin.package,
                "version": plugin.version,
                "enabled": plugin.name in hooks,
                "hooks": hooks.get(plugin.name, ()),
                "error": errors.get(plugin.name),
            }
            for plugin in installed_plugins()
        ]
        print_json({"plugins": rows})
        return
    out = console()
    for plugin in installed_plugins():
        state = ("enabled", "green") if plugin.name in hooks else ("disabled", "dim")
        if plugin.name in errors:
            how = "enabled in part" if plugin.name in hooks else "did not load"
            state = f"{how}: {errors[plugin.name]}", "bold red"
        out.print(line((plugin.name, "bold"), f" ({plugin.package} {plugin.version}): ", state))
        for row in textwrap.wrap(", ".join(hooks.get(plugin.name, ())), 76):
            out.print(line("    ", row))


def _errors(host: Host) -> dict[str, str]:
    faults = faults_among(host.take_effects())
    return {
        plugin: ". ".join(fault.error for fault in faults if fault.plugin == plugin)
        for plugin in {fault.plugin for fault in faults}
    }
