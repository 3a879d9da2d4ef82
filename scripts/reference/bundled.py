"""What the host and the bundled plugins declare, whatever else is installed."""

import functools

from mobwright import Content, Host
from mobwright.driver import Driver
from mobwright.engine.engine import Engine
from mobwright.hosting.discovery import bundled_names, installed_plugins


def other_plugins() -> list[str]:
    return [plugin.name for plugin in installed_plugins() if plugin.name not in bundled_names()]


@functools.cache
def engine() -> Engine:
    return Driver(Host(Content.bundled(), disable=other_plugins())).engine
