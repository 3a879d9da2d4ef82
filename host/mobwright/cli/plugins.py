"""`mobwright plugins`."""

import textwrap

from mobwright.cli import options
from mobwright.cli.output import console, line, print_json, warn_of
from mobwright.hosting.discovery import installed_plugins
from mobwright.model.effects import PluginFault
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
    errors = {e.plugin: e.error for e in host.take_effects() if isinstance(e, PluginFault)}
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
            state = f"did not load: {errors[plugin.name]}", "bold red"
        out.print(line((plugin.name, "bold"), f" ({plugin.package} {plugin.version}): ", state))
        for row in textwrap.wrap(", ".join(hooks.get(plugin.name, ())), 76):
            out.print(line("    ", row))
