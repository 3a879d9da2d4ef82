"""The host's start, its ticks and its stop.

A tick runs in this order: inputs, timers, statuses, mobs and projectiles, tick hooks, removals.
"""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.protocol.inputs import InputArrival
from mobwright.model.world.entities import Player


@hookspec
def after_start() -> None:
    """Every plugin is set up, and no tick has run."""


@hookspec
def before_stop() -> None:
    """The host is closing. Players leave after this, and one last save follows."""


@hookspec
def before_input(arrival: InputArrival) -> None:
    """An input has arrived. If it is cancelled, the engine ignores it."""


@hookspec
def after_tick(tick: int) -> None:
    """Everything has moved, and the powers' `on_game_tick` has run."""


@hookspec
def after_reload() -> None:
    """Content was reloaded. The settings objects that plugins hold now have the new values."""


@question
def is_player_busy(player: Player) -> bool | None:
    """True while something that they started is still running, which a script waits for.

    Answer None, not False, to let other plugins speak. Default: not busy.
    """
