"""A plugin is a class with a method for each hook that it implements, marked `@hookimpl`.

A method may leave out arguments that it does not need. The class is built once for each `Host`,
and its constructor may ask, by annotation, for the `Game` and for any `settings_file` class.
A large plugin may list more objects with hooks in an attribute `parts`; they run in that order.
It may declare hooks of its own in an attribute `hookspecs`, and fire them through `game.hooks`.

Implementations run by priority (`tryfirst`, plain, `trylast`), then by plugin name. If one raises,
its plugin is named in a report and the others still run. There are four kinds of hook:

- A set-up hook returns a list of things to add. It is called once, when the host is built.
- A question returns a value. The first answer that is not None wins, or else the stated default.
- A `before_` hook may change or cancel an event. Pay no rewards here, since it may not happen.
- An `after_` hook is called once, and only if the event happened. Pay XP and loot here.
"""

from mobwright.hookspecs import (
    bots,
    classes,
    combat,
    gathering,
    matches,
    parties,
    players,
    rewards,
    setup,
    spawns,
    ticks,
)
from mobwright.hookspecs.markers import PROJECT, hookimpl, hookspec, is_spec, specs_in

__all__ = ["MODULES", "PROJECT", "hookimpl", "hookspec", "is_spec", "specs_in"]

MODULES = (
    setup,
    ticks,
    players,
    combat,
    rewards,
    matches,
    parties,
    classes,
    gathering,
    spawns,
    bots,
)
