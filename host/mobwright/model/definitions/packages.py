"""A file of `content_packages/`."""

import enum

import attrs

from mobwright.model.geometry import Location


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
