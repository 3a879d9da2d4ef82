"""The typed record of a way to deliver an ability."""

import abc
from collections.abc import Callable
from typing import ClassVar, Self

import attrs

from mobwright import Ability, AbilityTuning
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS, Scope, Whom

FIGURES = tuple(attrs.fields_dict(AbilityTuning))


@attrs.frozen
class Delivery(abc.ABC):
    """Its fields are all that it reads of an ability.

    Each is a figure of `AbilityTuning`, or a flag that a mechanic of the same name sets.
    """

    filters: ClassVar[bool] = True
    """Mechanics may choose among its targets."""
    may_miss: ClassVar[bool] = True
    """It can land although it has selected no enemy."""

    @classmethod
    def of(cls, ability: Ability, tuning: AbilityTuning) -> Self:
        figures = {name: getattr(tuning, name) for name in cls.figures()}
        return cls(**figures, **{name.lower(): name in ability.mechanics for name in cls.flags()})

    @classmethod
    def figures(cls) -> frozenset[str]:
        return frozenset(name for name in attrs.fields_dict(cls) if name in FIGURES)

    @classmethod
    def flags(cls) -> frozenset[str]:
        return frozenset(name.upper() for name in attrs.fields_dict(cls) if name not in FIGURES)

    def scope(self, ability: Ability) -> Scope:
        """By default, it lands on whomever the ability's target selects."""
        return TARGETS[ability.target].scope | Scope(self.figures(), bystander(ability))

    @abc.abstractmethod
    def prepare(self, first: Application) -> Callable[[], object]:
        """Given the cast's first application with its targets chosen, it refuses the cast or
        returns what carries it out. Until that is called, nothing has changed.
        """


def bystander(ability: Ability) -> Whom:
    """Who gets the effects for allies when no ally is selected."""
    return Whom.NOBODY if ability.target == "AIMED_LOCATION" else Whom.CASTER


def centre_figures(ability: Ability) -> frozenset[str]:
    """Those that place the centre of a cast."""
    return frozenset({"range"} if ability.target == "AIMED_LOCATION" else ())
