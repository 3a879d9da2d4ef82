from collections.abc import Mapping
from typing import Protocol

from mobwright.model.classes import ClassForm
from mobwright.model.entities import Player
from mobwright.model.skills import Skill


class Classes(Protocol):
    """Classes, whichever plugins provide them."""

    @property
    def forms(self) -> Mapping[str, ClassForm]:
        """By id. Empty until every plugin is set up."""

    def active(self, player: Player) -> ClassForm | None: ...

    def has_magic_weapon(self, skill: Skill) -> bool:
        """Whether a provider offers staves, or wands."""
