"""A file of `content_packages/`."""

import enum
from collections.abc import Mapping

import attrs

from mobwright.model.world.geometry import Location


class ContentType(enum.StrEnum):
    INSTANCED_DUNGEON = "INSTANCED_DUNGEON"
    DYNAMIC_DUNGEON = "DYNAMIC_DUNGEON"
    OPEN_DUNGEON = "OPEN_DUNGEON"
    HUB = "HUB"
    META_PACKAGE = "META_PACKAGE"
    ITEMS_PACKAGE = "ITEMS_PACKAGE"
    EVENTS_PACKAGE = "EVENTS_PACKAGE"
    MODELS_PACKAGE = "MODELS_PACKAGE"
    SCHEMATIC_DUNGEON = "SCHEMATIC_DUNGEON"


@attrs.frozen
class Difficulty:
    name: str
    id: str | None = None
    level_sync: str | None = None
    """As text after YAML typing, so an unquoted `+5` is `5`."""
    level_sync_written: str | None = attrs.field(default=None, eq=False)
    level_sync_quoted: bool = attrs.field(default=False, eq=False)
    line: int = attrs.field(default=1, eq=False)
    """The line of `levelSync` in the file, or of the entry if it has none."""


@attrs.frozen
class Objective:
    """Kill `amount` of a boss, which is named by its first phase."""

    boss: str
    amount: int = 1
    line: int = attrs.field(default=1, eq=False)


@attrs.frozen
class BlockBox:
    """Blocks of one material, both corners included. A later box goes over an earlier one."""

    material: str
    start: tuple[int, int, int]
    end: tuple[int, int, int]
    data: str | None = None
    """The block's properties, as in `facing=east,half=top`."""

    @property
    def spans(self) -> tuple[range, ...]:
        """Its x, y and z."""
        return tuple(range(min(it), max(it) + 1) for it in zip(self.start, self.end, strict=True))


@attrs.frozen(kw_only=True)
class PackageDefinition:
    id: str
    file: str
    is_enabled: bool = True
    content_type: ContentType | None = None
    name: str = ""
    world_name: str | None = None
    start_location: Location | None = None
    teleport_location: Location | None = None
    content_level: int = 0
    dungeon_config_folder_name: str | None = None
    wormhole_world_name: str | None = None
    environment: str = "NORMAL"
    rooms: tuple[BlockBox, ...] = ()
    """The world is built from these, and needs no blueprint folder."""

    difficulties: tuple[Difficulty, ...] = ()
    dungeon_objectives: tuple[Objective, ...] = ()
    missing_bosses: tuple[str, ...] = ()
    """The objectives that name no enabled boss, as written. With any, it is not installed."""
    has_bad_objective: bool = False
    """One of them could not be read, so a run could be won too early or never."""
    min_player_count: int = 1
    max_player_count: int = 5
    permission: str | None = None
    dungeon_lockout_minutes: int = 4320
    enchantment_challenge: bool = False
    protect: bool = True
    allow_explosion_block_damage: bool = False
    allow_liquid_flow: bool = True
    allow_elytra: bool = False

    # What the package would install, as written. These files need not be in the folder.
    contained_packages: tuple[str, ...] = ()
    custom_item_filenames: tuple[str, ...] = ()
    custom_event_filenames: tuple[str, ...] = ()
    model_names: tuple[str, ...] = ()
    dungeon_version: int = 0

    # No rule reads these: they are for the driver to show.
    dungeon_size_category: str = "LAIR"
    custom_info: tuple[str, ...] = ()
    setup_menu_description: tuple[str, ...] = ()
    player_info: str | None = None
    region_enter_message: str | None = None
    region_leave_message: str | None = None
    download_link: str | None = None
    song: str | None = None
    listed_in_teleports: bool = True
    has_custom_models: bool = False

    key_lines: Mapping[str, int] = attrs.field(factory=dict, eq=False, repr=False)
    """By field name, the line of `file` that sets it."""

    @property
    def is_instanced(self) -> bool:
        return self.content_type in (ContentType.INSTANCED_DUNGEON, ContentType.DYNAMIC_DUNGEON)

    @property
    def is_dynamic(self) -> bool:
        return self.content_type is ContentType.DYNAMIC_DUNGEON
