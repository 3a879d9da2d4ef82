"""The figures of each mob type, and how it fights."""

import enum
import functools
from collections.abc import Mapping
from importlib import resources

import attrs
import cattrs
from ruamel.yaml import YAML


class Style(enum.StrEnum):
    MELEE = "melee"
    BOW = "bow"
    CROSSBOW = "crossbow"
    TRIDENT = "trident"
    FIREBALL = "fireball"
    MAGIC = "magic"
    EXPLODE = "explode"
    NONE = "none"


@attrs.frozen
class Species:
    """A mob type. `health` and `damage` serve plain mobs; an elite's come from its level."""

    width: float
    height: float
    eye: float
    health: float
    speed: float
    follow: float
    damage: float
    style: Style
    interval: int = 20
    """Ticks from one attack to the next."""
    range: float = 0.83
    """For melee the gap between the boxes, else the distance."""
    unarmed: Style | None = None
    """The style when the main hand lacks the weapon that `style` names."""
    chase: float = 1.0
    """Multiplies the speed attribute when it walks."""
    fly: float = 0.0
    """Blocks a tick, for the types that fly."""
    projectile: str = "ARROW"
    on_hit: tuple[str, int, int] | None = None
    """The effect, amplifier and ticks that a melee hit gives; `on_shot` for a ranged one."""
    on_shot: tuple[str, int, int] | None = None
    kb_resist: float = 0.0
    kb_attack: float = 0.0
    flags: frozenset[str] = frozenset()
    """Any of monster, undead, arthropod, fire_immune, no_fall and armed (has its weapon)."""


@functools.cache
def all_species() -> Mapping[str, Species]:
    table = (resources.files("mobwright.model") / "data/species.yml").read_bytes()
    return cattrs.structure(YAML(typ="safe").load(table), dict[str, Species])
