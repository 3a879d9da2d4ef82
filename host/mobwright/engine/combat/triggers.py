"""Running a boss's powers and summons for what has happened to it."""

from mobwright.engine.base.context import Part
from mobwright.model.rules.events import Cancellable
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.world.entities import Elite, Living

_INTERRUPTIBLE = (
    Trigger.DAMAGED,
    Trigger.DAMAGED_BY_PLAYER,
    Trigger.DAMAGED_BY_ELITE,
    Trigger.REINFORCEMENT_DAMAGED,
    Trigger.PLAYER_DAMAGED,
    Trigger.TARGET_CHANGED,
)
"""The others come once, and a power that missed one would be lost for the whole fight."""


class Triggers(Part):
    def fire(
        self,
        elite: Elite,
        trigger: Trigger,
        other: Living | None = None,
        event: Cancellable | None = None,
    ) -> None:
        """Runs the elite's powers, and then its summons."""
        if elite.interrupted and trigger in _INTERRUPTIBLE:
            return
        occasion = Occasion(trigger, other, event)
        self._context.powers.fire(elite, occasion)
        if elite.boss.summons and elite.present and not (event and event.cancelled):
            self._events.triggered(elite, occasion)
