"""Minecraft's own figures for a player's weapon, which only plain mobs take."""

from mobwright.model.items import gear
from mobwright.model.items.items import Item
from mobwright.model.world.entities import Living, Player

CHARGED = 0.9
"""A swing above this charge can sweep, knock back further, or be critical."""

_CRITICAL_FACTOR = 1.5
_SLAYERS = {"SMITE": "undead", "BANE_OF_ARTHROPODS": "arthropod", "IMPALING": "aquatic"}
_SLAYER_DAMAGE_PER_LEVEL = 2.5
_ARROW_DAMAGE = 2
_SMASH_FROM_BLOCKS = 1.5
_DENSITY_DAMAGE_PER_LEVEL = 0.5


def melee_damage(player: Player, victim: Living, charge: float) -> float:
    weapon = player.gear.main_hand
    full = with_melee_effects(player, gear.attack_damage(weapon))
    blow = full * (0.2 + 0.8 * charge**2) + _smash_damage(player)
    return blow * _critical_factor(player, charge) + enchantment_damage(weapon, victim) * charge


def sweep_damage(player: Player, victim: Living) -> float:
    weapon = player.gear.main_hand
    level = max(0, weapon.enchantment("SWEEPING_EDGE")) if weapon else 0
    return 1 + melee_damage(player, victim, 1.0) * level / (level + 1)


def with_melee_effects(attacker: Living, amount: float) -> float:
    change = 3 * attacker.status_level("STRENGTH") - 4 * attacker.status_level("WEAKNESS")
    return max(amount + change, 0.0)


def enchantment_damage(weapon: Item | None, victim: Living) -> float:
    if weapon is None or not weapon.enchantments:
        return 0.0
    slaying = sum(weapon.enchantment(it) for it, flag in _SLAYERS.items() if flag in victim.flags)
    return _edge(weapon.enchantment("SHARPNESS")) + _SLAYER_DAMAGE_PER_LEVEL * slaying


def arrow_damage(bow: Item | None) -> float:
    """For each block a tick of the arrow's speed."""
    return _ARROW_DAMAGE + _edge(bow.enchantment("POWER") if bow else 0)


def is_smash(player: Player) -> bool:
    weapon = player.gear.main_hand
    holds_mace = weapon is not None and weapon.material == "MACE"
    return holds_mace and player.fall_distance > _SMASH_FROM_BLOCKS


def _critical_factor(player: Player, charge: float) -> float:
    """A charged blow is critical if they are falling, and not sprinting, riding or blind."""
    falls = player.fall_distance > 0 and not (player.on_ground or player.vehicle)
    is_free = not player.sprinting and "BLINDNESS" not in player.statuses
    return _CRITICAL_FACTOR if falls and is_free and charge > CHARGED else 1.0


def _edge(level: int) -> float:
    return 0.5 * level + 0.5 if level > 0 else 0.0


def _smash_damage(player: Player) -> float:
    """4 for each of the first three blocks of the fall, 2 for the next five, and then 1."""
    mace, blocks = player.gear.main_hand, player.fall_distance
    if not (mace and is_smash(player)):
        return 0.0
    density = _DENSITY_DAMAGE_PER_LEVEL * mace.enchantment("DENSITY") * blocks
    return blocks + min(blocks, 8) + 2 * min(blocks, 3) + density
