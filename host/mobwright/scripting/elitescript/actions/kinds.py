"""How an action is declared."""

import enum
from collections.abc import Callable

import attrs

from mobwright.model.world.entities import Living
from mobwright.model.world.geometry import Location
from mobwright.scripting.elitescript.cues import Cue

Perform = Callable[[Cue], None]
OnEntity = Callable[[Cue, Living], None]
OnPlace = Callable[[Cue, Location], None]


class Subject(enum.Enum):
    ENTITIES = "the entities of its target"
    PLACES = "the locations of its target"
    NOTHING = "no target"


@attrs.frozen
class Kind:
    perform: Perform
    subject: Subject
    needs: tuple[str, ...]
    """The keys without which it does nothing."""
    cosmetic: bool


KINDS: dict[str, Kind] = {}


def action(subject: Subject, *needs: str, cosmetic: bool = False) -> Callable[[Perform], Perform]:
    """For a function that is called once a run, and finds its own targets."""

    def declare(perform: Perform) -> Perform:
        KINDS[perform.__name__.upper()] = Kind(perform, subject, needs, cosmetic)
        return perform

    return declare


def on_each_entity(*needs: str, cosmetic: bool = False) -> Callable[[OnEntity], OnEntity]:
    def declare(change: OnEntity) -> OnEntity:
        def perform(cue: Cue) -> None:
            for entity in cue.entities():
                cue.scope.budget.spend("actions")
                change(cue, entity)

        KINDS[change.__name__.upper()] = Kind(perform, Subject.ENTITIES, needs, cosmetic)
        return change

    return declare


def at_each_place(*needs: str, cosmetic: bool = False) -> Callable[[OnPlace], OnPlace]:
    def declare(change: OnPlace) -> OnPlace:
        def perform(cue: Cue) -> None:
            places = cue.places()
            cue.scope.budget.spend("actions", len(places))
            for place in places:
                if cue.power.account.overdrawn:
                    return
                change(cue, place)

        KINDS[change.__name__.upper()] = Kind(perform, Subject.PLACES, needs, cosmetic)
        return change

    return declare
