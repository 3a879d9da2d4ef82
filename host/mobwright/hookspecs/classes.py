"""Classes."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.classes import ClassForm
from mobwright.model.entities import Player
from mobwright.model.skills import Skill


@hookspec
def class_forms() -> list[ClassForm] | None:
    """Set-up: forms to add to the class tree."""


@question
def active_class(player: Player) -> ClassForm | None:
    """Default: they have no class."""


@question
def is_magic_weapon_provided(skill: Skill) -> bool | None:
    """Whether staves, or wands, can be used. Default: they cannot."""
