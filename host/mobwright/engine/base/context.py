"""The base layer, which every part of the engine has at hand."""

from typing import dataclass_transform

import attrs

from mobwright.engine.base.clock import Clock
from mobwright.engine.base.display import Display
from mobwright.engine.base.events import Events
from mobwright.engine.base.recursion import Nesting
from mobwright.engine.base.settings import CombatSettings, EnchantmentSettings, ItemSettings
from mobwright.game.powers import Powers
from mobwright.hosting.dispatch import Hooks
from mobwright.hosting.faults import Guard
from mobwright.hosting.settings import Settings
from mobwright.model.config.settings import HostSettings
from mobwright.model.definitions import Catalogue
from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.work import Ledger


class Context:
    powers: Powers
    """They act through the `Game`, so the engine sets them once it has built that."""

    def __init__(self, content: Catalogue, seed: int, *, cosmetics: bool, explain: bool) -> None:
        self.effects: list[Effect] = []
        self.explain = explain
        self.lag_blocks = 0.0
        """How far a target may have moved since the player saw it."""
        self.settings = Settings(content)
        self.host_settings = self.settings.get(HostSettings)
        self.combat_settings = self.settings.get(CombatSettings)
        self.item_settings = self.settings.get(ItemSettings)
        self.enchantments = self.settings.get(EnchantmentSettings)
        self.hooks = Hooks(Guard(self.effects.append))
        self.events = Events()
        self.nesting = Nesting()
        self.ledger = Ledger()
        self.clock = Clock(seed, self.hooks.guard, self.ledger)
        self.display = Display(self.effects.append, cosmetics)

    @property
    def content(self) -> Catalogue:
        return self.settings.content


@dataclass_transform(eq_default=False)
@attrs.define(eq=False, slots=False)
class Part:
    """A part of the engine. Its fields are the lower parts that it uses, then its own state.

    The engine builds one of each, and hands it each field that has no default, by its type.
    """

    _context: Context

    def __init_subclass__(cls) -> None:
        attrs.define(cls, eq=False, repr=False, slots=False)

    def __attrs_post_init__(self) -> None:
        context = self._context
        self._clock, self._ledger, self._display = context.clock, context.ledger, context.display
        self._hooks, self._events, self._nesting = context.hooks, context.events, context.nesting
        self._settings, self._emit = context.settings, context.effects.append
