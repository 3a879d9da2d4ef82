from collections.abc import Mapping, Sequence
from typing import Protocol

from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.events import AttackKind
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Elite, Player


class Classes(Protocol):
    """Classes, whichever plugins provide them."""

    @property
    def forms(self) -> Mapping[str, ClassForm]:
        """By id, parents first. Empty until every plugin is set up."""

    def ancestry(self, form: ClassForm) -> Sequence[ClassForm]:
        """The way from the top of the tree down to this form."""

    def lineage(self, form: ClassForm) -> Sequence[ClassForm]:
        """As `ancestry`, but from its `root`."""

    def active(self, player: Player) -> ClassForm | None:
        """The form that is locked for their run, or else the one that they have selected."""

    def level(self, player: Player) -> int:
        """The effective level of their active form; 0 with none."""

    def has_controls(self, player: Player) -> bool:
        """Whether they have a class, and may use its abilities where they are."""

    def has_magic_weapon(self, skill: Skill) -> bool:
        """Whether a provider offers staves, or wands."""

    def magic_hit(self, player: Player, victim: Elite, attack: AttackKind) -> float:
        """One hit of the staff or wand in their main hand, by the formula, with no flight or wait.

        Returns what landed.
        """

    def running_powers(self, instructor: Elite) -> Sequence[str]:
        """The files of its powers that have loaded and not been stopped."""
