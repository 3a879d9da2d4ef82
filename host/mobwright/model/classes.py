"""A player's class."""

import attrs

from mobwright.model.skills import Skill


@attrs.frozen(kw_only=True)
class ClassForm:
    """One node of the class tree."""

    id: str
    name: str
    root: str
    weapon_affinities: tuple[Skill, ...] = ()
    loot_armor: str = "DPS"
    """TANK, DPS or BOTH."""
    loot_shields: bool = False
