"""The scenes that the self-test sets up for each skill, so that every condition is met at times."""

import math

import attrs

from mobwright import AttackKind, Cause, Item, Skill

WOUNDED = 0.2
"""A fraction of health that is below every threshold."""
DYING = 0.001


@attrs.frozen(kw_only=True)
class Offence:
    """A hit on the dummy."""

    second_attack: bool = False
    critical: bool = False
    health: float = 1.0
    """Of the player and the dummy alike."""
    crowded: bool = False
    """An ally and a second dummy stand near."""
    wet: bool = False
    """All stand in water, in a storm."""


@attrs.frozen(kw_only=True)
class Defence:
    """A hit from the dummy."""

    cause: Cause = Cause.ENTITY_ATTACK
    multiplier: float = 1.0
    health: float = 1.0
    blocked: bool = False


OFFENCES = (
    Offence(critical=True),
    Offence(health=WOUNDED),
    Offence(crowded=True),
    Offence(crowded=True, wet=True),
    Offence(second_attack=True),
)
DEFENCES = (
    Defence(cause=Cause.PROJECTILE),
    Defence(health=WOUNDED, multiplier=0.5),
    Defence(multiplier=100),
    Defence(health=DYING),
    # After the death, which would end what a block arms.
    Defence(blocked=True),
)


@attrs.frozen
class Weapon:
    item: Item
    pace: float
    """What the formula makes of its first attack, in sword hits."""
    attack: AttackKind = AttackKind.MELEE
    second_attack: AttackKind | None = None


WEAPONS = {
    Skill.SWORDS: Weapon(Item("DIAMOND_SWORD"), 1),
    Skill.AXES: Weapon(Item("DIAMOND_AXE"), math.sqrt(1.6)),
    Skill.BOWS: Weapon(Item("BOW"), 1, AttackKind.PROJECTILE),
    Skill.CROSSBOWS: Weapon(Item("CROSSBOW"), 1, AttackKind.PROJECTILE),
    Skill.TRIDENTS: Weapon(
        Item("TRIDENT"), math.sqrt(1.6 / 1.1), second_attack=AttackKind.PROJECTILE
    ),
    Skill.HOES: Weapon(Item("DIAMOND_HOE"), 0.4),
    Skill.MACES: Weapon(Item("MACE"), math.sqrt(1.6 / 0.6)),
    Skill.SPEARS: Weapon(Item("DIAMOND_SPEAR"), 1.6 * 1.05),
    Skill.STAVES: Weapon(
        Item("WOODEN_SPEAR", weapon_type="STAVES"),
        1.25,
        AttackKind.FIREBALL,
        AttackKind.STAFF_STRIKE,
    ),
    Skill.WANDS: Weapon(Item("BLAZE_ROD", weapon_type="WANDS"), 0.672, AttackKind.MISSILE),
}
