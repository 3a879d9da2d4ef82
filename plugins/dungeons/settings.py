"""The settings of dungeons and parties, in the files where EliteMobs keeps them."""

import attrs

from mobwright import setting, settings_file


@settings_file("dungeons.yml")
@attrs.define
class DungeonSettings:
    allow_spectators_in_instanced_content: bool = True
    """Off, a player who dies leaves the dungeon, and outsiders cannot watch."""
    friendly_fire_in_dungeons: bool = False
    """Players can hurt each other in a protected dungeon."""
    fire_damage_multiplier: float = setting(0.5, minimum=0)
    """Multiplies the damage that players take from burning in a protected dungeon."""
    wither_damage_multiplier: float = setting(0.5, minimum=0)
    """The same for Wither."""
    poison_damage_multiplier: float = setting(0.5, minimum=0)
    """The same for Poison."""
    durability_loss_on_death: int = setting(10, minimum=0)
    """What each elite item that a player wears or holds loses when they fall in a dungeon."""
    entry_level_margin: int = setting(10, minimum=-1)
    """How far a combat level may be below a dungeon's contentLevel; -1 lets everyone in."""
    level_sync_caps_gear: bool = False
    """On, levelSync caps the level of weapons and armour in a fight. In EliteMobs it does not."""


@settings_file("ItemSettings.yml")
@attrs.define
class WearSettings:
    elite_items_durability_loss_only_on_death: bool = True
    """Off, a death in a dungeon wears nothing. Elite gear never wears from use."""
    elite_items_durability_loss_multiplier: float = setting(1.0, minimum=0, maximum=1e6)
    """Multiplies `durabilityLossOnDeath` of `dungeons.yml`."""


@settings_file("Party.yml")
@attrs.define
class PartySettings:
    enabled: bool = True
    """Off, everyone enters dungeons alone, and there are no party votes."""
    shared_progress_range: float = setting(128.0, minimum=1)
    """How near to a kill, in blocks, a member must be to share in it."""
    invite_timeout_seconds: int = setting(60, minimum=5)
    """How long an invitation holds."""
    dungeon_ready_check_timeout_seconds: int = setting(30, minimum=5)
    """How long a party has to accept a dungeon."""
    loot_vote_maximum_lifetime_seconds: int = setting(120, minimum=60)
    """A party's vote closes after so long, however many items keep coming."""
