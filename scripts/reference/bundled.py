"""What the host and the bundled plugins declare, whatever else is installed."""

import functools

from mobwright import Content, Host
from mobwright.engine.core import Engine
from mobwright.hosting.discovery import BUNDLED_NAMES, installed_plugins
from mobwright.runtime import engine_of


def other_plugins() -> list[str]:
    return [plugin.name for plugin in installed_plugins() if plugin.name not in BUNDLED_NAMES]


@functools.cache
def engine() -> Engine:
    return engine_of(Host(Content.bundled(), disable=other_plugins()))
