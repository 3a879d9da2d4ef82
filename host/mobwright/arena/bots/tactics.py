"""What a party is told before a fight, and the part that each member plays in it."""

import enum
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

import attrs

from mobwright.model.rules.abilities import AbilityCard, AbilityPurpose, AbilitySlot
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.geometry import Vec


class Role(enum.StrEnum):
    TANK = "tank"
    HEALER = "healer"
    DAMAGE = "damage"


@attrs.frozen(kw_only=True)
class Tactics:
    """Bosses and powers go by the `stem` of their files."""

    kill_first: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    """The powers whose drawings are heeded from the first."""
    spread: Mapping[str, float] = attrs.Factory(dict)
    """For each power, how many blocks apart."""
    stack: tuple[str, ...] = ()
    stand: Mapping[str, Vec] = attrs.Factory(dict)
    """For each boss, where."""


def stem(file: str) -> str:
    name = PurePosixPath(file.strip().lower()).name
    return name.removesuffix(".yml").removesuffix(".yaml").removesuffix(".lua")


def names_of(enemy: Mob) -> tuple[str, ...]:
    """That of its present phase, and that of its first."""
    return (stem(enemy.boss.id), stem(enemy.first_phase.id)) if isinstance(enemy, Elite) else ()


def role_of(cards: Iterable[AbilityCard]) -> Role:
    """A class that can taunt is a tank, and else one that can heal others is a healer."""
    role = Role.DAMAGE
    for card in cards:
        if AbilityPurpose.TAUNT in card.purposes and card.slot is not AbilitySlot.UTILITY:
            return Role.TANK
        is_selfish = card.ability.target == "SELF" or "CASTER_ONLY_FIELD" in card.ability.mechanics
        if AbilityPurpose.HEAL in card.purposes and not is_selfish:
            role = Role.HEALER
    return role
