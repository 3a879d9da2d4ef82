"""Classes and abilities."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.rules.abilities import AbilityCard, ResourceGauge
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Player


@hookspec
def class_forms() -> list[ClassForm] | None:
    """Set-up: forms to add to the class tree. The parent may be another plugin's."""


@question
def active_class(player: Player) -> ClassForm | None:
    """The player's active form. Default: they have no class."""


@question
def class_level(player: Player) -> int | None:
    """The effective level of their active form. Default: 0."""


@question
def has_class_controls(player: Player) -> bool | None:
    """Whether they have a class, and may use its abilities where they are. Default: no."""


@question
def is_magic_weapon_provided(skill: Skill) -> bool | None:
    """Whether the weapons of this skill (staves or wands) can be used. Default: no."""


@question
def ability_cards(player: Player) -> tuple[AbilityCard, ...] | None:
    """The abilities that the player can cast. Default: none."""


@question
def ability_resource(player: Player) -> ResourceGauge | None:
    """The resource with which the player pays for abilities. Default: none."""
