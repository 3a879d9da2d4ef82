"""Every hook. A plugin is a class with methods of these names, each marked `@hookimpl`.

A method may leave out arguments that it does not need. The class is built once for each `Host`,
and its constructor may ask, by annotation, for the `Game` and for any `settings_file` class.
A large plugin may list more objects with hooks in an attribute `parts`; they run in that order.
It may declare hooks of its own in an attribute `hookspecs`, and fire them through `game.hooks`.

Implementations run by priority (`tryfirst`, plain, `trylast`), then by plugin name. One that
raises is reported by name, and the others go on. There are four kinds:

- Set-up. Asked once, when the host is built.
- A question. The first answer that is not None wins; with none, the stated default applies.
- `before_...`. The event can be changed or cancelled. Nothing is paid here.
- `after_...`. A fact, sent once and only if it happened. XP and loot are paid here.
"""

from mobwright.hookspecs import (
    abilities,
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
    abilities,
    gathering,
    spawns,
    bots,
)
