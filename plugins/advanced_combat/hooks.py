"""The hooks that this plugin fires, for any plugin to implement."""

from mobwright import AbilityCard, AbilityEffect, AbilityMechanic, ClassKit, Player, hookspec


@hookspec
def ability_mechanics() -> list[AbilityMechanic] | None:
    """Set-up: mechanics for abilities to name."""


@hookspec
def class_kits() -> list[ClassKit] | None:
    """Set-up: the abilities and passives of the forms that `class_forms` adds."""


@hookspec
def before_ability_effect(effect: AbilityEffect) -> None:
    """Cancelling it spares that elite that one effect."""


@hookspec
def after_ability_cast(player: Player, card: AbilityCard) -> None:
    """It has been paid for."""


@hookspec
def after_class_change(player: Player) -> None:
    """Their active form, controls or run has changed, or whether they are in managed content."""
