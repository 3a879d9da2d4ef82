"""A player's class."""

import attrs

from mobwright.model.rules.skills import Skill


@attrs.frozen
class LevelBand:
    """The levels of a form, and the level that its two skills must have for its trial."""

    first_level: int
    last_level: int | None
    """None means that there is no highest level."""
    admission_skill_level: int

    def __str__(self) -> str:
        end = f"to {self.last_level}" if self.last_level else "and up"
        return f"{self.first_level} {end}"

    def holds(self, level: int) -> bool:
        return self.first_level <= level <= (self.last_level or level)


@attrs.frozen(kw_only=True)
class ClassForm:
    """One node of the class tree."""

    id: str = attrs.field(validator=attrs.validators.matches_re(r"[a-z0-9_]{1,64}"))
    name: str
    parent: str | None = None
    """The form whose levels must be completed first."""
    root: str
    """The first form of its line: itself or an ancestor. It uses that form's mobility ability."""
    band: LevelBand = LevelBand(1, 10, 1)
    foundation_skills: tuple[Skill, Skill] = (Skill.ARMOR, Skill.SWORDS)
    """Two skills. The lower of their levels caps the form's level."""
    weapon_affinities: tuple[Skill, ...] = ()
    resource: str = "STAMINA"
    loot_armor: str = "DPS"
    """TANK, DPS or BOTH."""
    loot_shields: bool = False
