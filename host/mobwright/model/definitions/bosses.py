"""A file of `custombosses/`."""

import enum
from collections.abc import Mapping

import attrs

from mobwright.model.definitions.loot import LootEntry
from mobwright.model.definitions.powers import PowerEntry, ScriptPower, Summon
from mobwright.model.items.items import Equipment, Slot
from mobwright.model.world.geometry import Location, Vec

BOSS_WORLD = "same_as_boss"
"""The world of a location that names none, or that asks for the boss's own."""


class BossType(enum.StrEnum):
    NORMAL = "NORMAL"
    MINIBOSS = "MINIBOSS"
    BOSS = "BOSS"
    EVENT = "EVENT"
    REINFORCEMENT = "REINFORCEMENT"


@attrs.frozen
class Phase:
    """The file that the boss becomes when its health would fall to `fraction` of the maximum."""

    boss: str
    fraction: float
    line: int = attrs.field(default=1, eq=False)


@attrs.frozen
class BlockState:
    """A block at an offset from the spawn point. `data` is as written, with its properties."""

    offset: Vec
    material: str
    data: str


class PatrolMode(enum.StrEnum):
    LOOP = "LOOP"
    REVERSE = "REVERSE"


@attrs.frozen(kw_only=True)
class Patrol:
    """A route of two or more nodes; when `relative`, they are offsets from the spawn point."""

    nodes: tuple[Vec, ...] = ()
    enabled: bool = True
    relative: bool = True
    mode: PatrolMode = PatrolMode.LOOP
    speed: float = 1.0
    virtual_speed: float | None = None
    start_node_wait_seconds: float = 0.0


@attrs.frozen(kw_only=True)
class BossDefinition:
    id: str
    file: str
    is_enabled: bool = True
    entity_type: str = "ZOMBIE"
    name: str = "Default Name"
    level: int | None = None
    """None is `dynamic`."""
    level_below_one: bool = False
    """The file says 0 or less, and `level` is 1."""
    boss_type: BossType = BossType.NORMAL
    health_multiplier: float = 1.0
    damage_multiplier: float = 1.0
    normalized_combat: bool = False
    scaled_combat: bool = False
    damage_modifiers: Mapping[str, float] = attrs.Factory(dict)
    """By the weapon's material."""

    powers: tuple[PowerEntry, ...] = ()
    summons: tuple[Summon, ...] = ()
    elite_script: ScriptPower | None = None
    phases: tuple[Phase, ...] = ()
    """Sorted from the highest fraction of health to the lowest."""
    phase_spawn_location: Location | None = None
    mounted_entity: str | None = None
    """A boss id, or an entity type."""

    behavior: str | None = None
    """A behaviour program; None for the mob's own AI."""
    has_patrol: bool = False
    patrol: Patrol | None = None
    ai: bool = True
    neutral: bool = False
    frozen: bool = False
    alert: bool = False
    movement_speed_attribute: float | None = None
    follow_distance: int = 0
    is_baby: bool = False
    slime_size: int = 4
    scale: float = 1.0
    equipment: Equipment = attrs.Factory(Equipment)

    timeout: int = 0
    """Minutes until it escapes; 0 is never."""
    is_persistent: bool = False
    is_regional_boss: bool = False
    instanced: bool = False
    spawn_locations: tuple[Location, ...] = ()
    spawn_cooldown: int = 0
    remove_after_death: bool = False
    leash_radius: float = 0.0
    reinforcement: bool = False
    cull_reinforcements: bool = True

    unique_loot_list: tuple[LootEntry, ...] = ()
    class_loot: bool = True
    class_loot_rank: str = "AUTO"
    class_loot_difficulty: str = "AUTO"
    drops_elite_mobs_loot: bool = True
    drops_random_loot: bool = True
    drops_vanilla_loot: bool = True
    drops_skill_xp: bool = True
    class_trial: str | None = None
    """The id of the form whose instructor it is."""

    on_spawn_commands: tuple[str, ...] = ()
    on_combat_enter_commands: tuple[str, ...] = ()
    on_combat_leave_commands: tuple[str, ...] = ()
    on_death_commands: tuple[str, ...] = ()
    on_spawn_block_states: tuple[BlockState, ...] = ()
    on_remove_block_states: tuple[BlockState, ...] = ()

    # No rule reads the rest: they are for the driver to show.
    spawn_message: str | None = None
    escape_message: str | None = None
    location_message: str | None = None
    death_message: str | None = None
    death_messages: tuple[str, ...] = ()
    on_kill_message: str | None = None
    on_damage_messages: tuple[str, ...] = ()
    on_damaged_messages: tuple[str, ...] = ()
    announcement_priority: int = 0
    equipment_looks: Mapping[Slot, str] = attrs.Factory(dict)
    """A dye as `RRGGBB`, a model number, or the UUID of a head's owner."""
    trails: tuple[str, ...] = ()
    disguise: str | None = None
    custom_disguise_data: str | None = None
    custom_model: str | None = None
    custom_model_mount_point_id: str | None = None
    song: str | None = None
    silent: bool = False
    always_show_name: bool = False

    key_lines: Mapping[str, int] = attrs.field(factory=dict, eq=False, repr=False)
    """By field name, the line of `file` that sets it. An inherited field has that of `extends`."""

    @property
    def phase_files(self) -> set[str]:
        """Its own id, and those of its later phases."""
        return {self.id, *(phase.boss for phase in self.phases)}
