from collections.abc import Mapping, Sequence
from typing import Protocol

from mobwright.model.rules.abilities import AbilityCard, ResourceGauge
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.events import AttackKind
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Elite, Player


class Classes(Protocol):
    """Players' classes, whichever plugins provide them. A form is one node of the class tree."""

    @property
    def forms(self) -> Mapping[str, ClassForm]:
        """Every form by id, parents first. It is empty until all plugins are set up."""

    def ancestry(self, form: ClassForm) -> Sequence[ClassForm]:
        """The forms from the top of the tree down to this one."""

    def lineage(self, form: ClassForm) -> Sequence[ClassForm]:
        """The forms from this one's `root` down to it."""

    def active(self, player: Player) -> ClassForm | None:
        """The form that is locked in for the player's run, or else the one they have selected."""

    def level(self, player: Player) -> int:
        """The effective level of their active form; 0 with none."""

    def has_controls(self, player: Player) -> bool:
        """Whether they have a class, and may use its abilities where they are."""

    def has_magic_weapon(self, skill: Skill) -> bool:
        """Whether any plugin provides the weapons of this skill, which is staves or wands."""

    def magic_hit(self, player: Player, victim: Elite, attack: AttackKind) -> float:
        """Deals one hit with the staff or wand in the main hand, at once and by the formula.

        Returns the damage dealt.
        """

    def running_powers(self, instructor: Elite) -> Sequence[str]:
        """The files of the elite's powers that have loaded and have not been stopped."""


class Abilities(Protocol):
    """What players can cast, whichever plugin provides their abilities."""

    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        """The player's three abilities, with their costs. Empty if they cannot cast here."""

    def resource(self, player: Player) -> ResourceGauge | None: ...
