from array import array
from collections.abc import Sequence
from typing import Self, TypeAlias, final

__all__ = [
    "MAGIC",
    "MELEE",
    "OTHER",
    "PROJECTILE",
    "SWEEP",
    "THORNS",
    "EnchantmentDraw",
    "RandomStream",
    "base_health",
    "combat_level",
    "draw_enchantments",
    "elite_max_health",
    "hit_damage",
    "hit_damage_batch",
    "level_for_xp",
    "melee_charge",
    "reduced_damage",
    "round2",
    "strike_damage",
    "strike_damage_batch",
    "sweep",
    "total_xp_for_level",
    "xp_for_kill",
    "xp_for_kill_batch",
    "xp_to_next_level",
]

# Each step's name, its factor if it multiplied, and the amount after it. None unless `explain`.
_Working: TypeAlias = list[tuple[str, float | None, float]] | None

MELEE: int
SWEEP: int
PROJECTILE: int
THORNS: int
OTHER: int
MAGIC: int

@final
class RandomStream:
    """Draws that depend on a seed and a purpose alone."""

    def __new__(cls, seed: int, purpose: str) -> Self: ...
    def fraction(self) -> float:
        """Uniform in [0, 1)."""

    def chance(self, probability: float) -> bool:
        """True with this probability. It takes one draw even when the answer is certain."""

    def between(self, low: float, high: float) -> float:
        """Uniform in [low, high)."""

    def integer(self, low: int, high: int) -> int:
        """Uniform, both ends included."""

def base_health(level: float, cap: float) -> float:
    """The health of an ordinary elite of this level."""

def elite_max_health(level: float, multiplier: float, players: int, cap: float) -> float:
    """A boss's health against so many players; 1 stands for any boss outside an instance."""

def melee_charge(ticks_since_last_hit: float, live_speed: float) -> float:
    """How far a weapon has recharged, from 0 to 1."""

def round2(amount: float) -> float:
    """Two decimals, half up."""

def hit_damage(
    attack: int,
    force: float,
    speed: float,
    heavy: bool,
    skill_level: float,
    weapon_level: float,
    strength: float,
    weakness: float,
    sharpness_levels: float,
    slayer_level: float,
    critical: bool,
    level: float,
    scaled_health: float | None,
    health_multiplier: float,
    health_cap: float,
    damage_modifier: float,
    combat_multiplier: float,
    explain: bool,
) -> tuple[float, float, _Working]:
    """A player's hit on an elite: the raw damage, the damage and the working.

    `force` is the charge of MELEE, the launch speed of PROJECTILE, the levels of THORNS, the power
    of MAGIC and the amount of OTHER. `scaled_health` is the elite's maximum health in scaled
    combat, else None.
    """

def strike_damage(
    level: float,
    strength: float,
    weakness: float,
    falloff: float,
    damage_multiplier: float,
    power_multiplier: float,
    combat_multiplier: float,
    armor_skill_level: float,
    armor_levels: float,
    protection_levels: float,
    skill_health: float,
    guarded_health: float,
    resistance: float,
    blocked: float,
    explain: bool,
) -> tuple[float, float, _Working]:
    """An elite's strike on a player: the gear score, the damage and the working."""

def reduced_damage(
    amount: float,
    armor: float,
    toughness: float,
    resistance_level: float,
    protection: float,
    explain: bool,
) -> tuple[float, _Working]:
    """Minecraft's own damage after armour points, Resistance and protection points."""

def sweep(
    low: tuple[float, float, float],
    high: tuple[float, float, float],
    solids: Sequence[tuple[int, int, int]],
    dx: float,
    dy: float,
    dz: float,
    steps: bool,
) -> tuple[float, float, float]:
    """How far the box between these corners gets among the blocks: along y, then x, then z.

    If it `steps`, it then comes down again as far as it can, but no further than it went up.
    """

def xp_to_next_level(level: int) -> int:
    """The XP that takes an elite skill from this level to the next."""

def total_xp_for_level(level: int) -> int:
    """The total XP at which this level begins."""

def level_for_xp(total: int) -> int:
    """The level that this total XP has reached; at least 1."""

def combat_level(weapon_levels: Sequence[int], armor_level: int) -> int:
    """The mean of the two best weapon skills and Armor, rounded down."""

def xp_for_kill(
    level: int,
    health_multiplier: float,
    damage_multiplier: float,
    combat_level: int,
    weapon_skill_level: int,
    armor_skill_level: int,
    share: float,
    weapon_share: float,
    level_window: bool,
) -> tuple[int, int | None, int | None]:
    """One player's award: the level that the elite counts as, weapon XP and Armor XP.

    `level_window` switches on both limits against farming. An amount is None when the elite is
    too far below that skill to teach it anything.
    """

# A batch takes columns of one length, in any buffer, and other threads run meanwhile.

def hit_damage_batch(
    skill_levels: array[float],
    weapon_levels: array[float],
    levels: array[float],
    scaled_healths: array[float] | None,
    speed: float,
    heavy: bool,
    health_multiplier: float,
    health_cap: float,
    damage_modifier: float,
    combat_multiplier: float,
) -> bytes:
    """The damage of a fully charged, plain melee hit for each row. All are of type code `d`."""

def strike_damage_batch(
    armor_skill_levels: array[float],
    armor_levels: array[float],
    skill_healths: array[float],
    guarded_healths: array[float],
    levels: array[float],
    damage_multiplier: float,
    combat_multiplier: float,
) -> bytes:
    """The damage of a plain strike for each row. All are of type code `d`."""

def xp_for_kill_batch(
    skill_levels: array[int],
    levels: array[int],
    health_multiplier: float,
    damage_multiplier: float,
    level_window: bool,
) -> bytes:
    """The weapon XP, as `q`, of a lone player with every skill at one level. Columns are `I`."""

def draw_enchantments(stream: RandomStream, written: Sequence[int], fraction: float) -> list[int]:
    """Keeps `fraction` of the written levels, rounded up, drawn without replacement."""

@final
class EnchantmentDraw:
    """The enchantments of a class item. Each has a slot, counted from 0.

    Each rule is a slot, a level and a chance, and a slot keeps the highest level that comes up.
    The first `natives` slots then keep only `fraction` of their levels, rounded up: up to
    `minimum_primary` go to the slot `primary`, and the rest are drawn without replacement.
    """

    def __new__(
        cls,
        rules: Sequence[tuple[int, int, float]],
        natives: int,
        primary: int | None,
        fraction: float,
        minimum_primary: int,
    ) -> Self: ...
    def one(self, stream: RandomStream) -> bytes:
        """One item: the level of each slot."""

    def many(self, stream: RandomStream, count: int) -> bytes:
        """What `count` calls of `one` would give, end to end. Other threads run meanwhile."""
