"""The abilities of classes."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.rules.abilities import (
    AbilityCard,
    AbilityEffect,
    AbilityMechanic,
    ClassKit,
    ResourceGauge,
)
from mobwright.model.world.entities import Player


@hookspec
def ability_mechanics() -> list[AbilityMechanic] | None:
    """Set-up: mechanics for abilities to name."""


@hookspec
def class_kits() -> list[ClassKit] | None:
    """Set-up: the abilities and passives of the forms that `class_forms` adds."""


@question
def ability_cards(player: Player) -> tuple[AbilityCard, ...] | None:
    """What they can cast. Default: nothing."""


@question
def ability_resource(player: Player) -> ResourceGauge | None:
    """What they pay with. Default: they have nothing."""


@hookspec
def before_ability_effect(effect: AbilityEffect) -> None:
    """Cancelling it spares that elite that one effect."""


@hookspec
def after_ability_cast(player: Player, card: AbilityCard) -> None:
    """It has been paid for."""
