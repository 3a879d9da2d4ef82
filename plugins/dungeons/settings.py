import attrs

from mobwright import setting, settings_file


@settings_file("dungeons.yml")
@attrs.define
class DungeonSettings:
    fire_damage_multiplier: float = setting(0.5, minimum=0)
    """Multiplies the damage that players take from burning in a protected dungeon."""
    wither_damage_multiplier: float = setting(0.5, minimum=0)
    """The same for Wither."""
    poison_damage_multiplier: float = setting(0.5, minimum=0)
    """The same for Poison."""
