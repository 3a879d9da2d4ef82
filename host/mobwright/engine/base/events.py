"""Signals: how a lower part of the engine tells a higher one that something has happened.

`engine.py` connects the subscribers, in one fixed order. Plugins have hooks instead.
"""

from collections.abc import Callable
from typing import Generic, ParamSpec

from mobwright.model.protocol.inputs import Input
from mobwright.model.rules.events import Damage
from mobwright.model.rules.triggers import Occasion
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Status, StatusPulse

P = ParamSpec("P")


class Signal(Generic[P]):
    _subscribers: tuple[Callable[P, object], ...] = ()

    def connect(self, *subscribers: Callable[P, object]) -> None:
        self._subscribers += subscribers

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for subscriber in self._subscribers:
            subscriber(*args, **kwargs)


class Events:
    def __init__(self) -> None:
        self.storage_answered: Signal[Input] = Signal()
        self.world_changed: Signal[Player] = Signal()
        self.elite_removed: Signal[Elite] = Signal()
        self.triggered: Signal[Elite, Occasion] = Signal()
        """The powers of a boss that has summons have run, and none has cancelled the event."""
        self.combat_entered: Signal[Elite] = Signal()
        self.status_pulsed: Signal[Living, Status, StatusPulse] = Signal()
        self.dodged: Signal[Mob] = Signal()
        self.phase_ended: Signal[Elite] = Signal()
        """A hit has reached the next phase's threshold, and does not land."""
        self.damaged: Signal[Damage] = Signal()
        self.healed: Signal[Living] = Signal()
        self.clouded: Signal[Location, float] = Signal()
        """A harmful cloud of this radius shows itself."""
        self.died: Signal[Living, Damage] = Signal()
        self.mob_hurt: Signal[Mob, Damage] = Signal()
        """After `damaged`, and after `died` if the damage was lethal."""
