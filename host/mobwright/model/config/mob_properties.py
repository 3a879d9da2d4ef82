"""The folder `mobproperties/`, which holds one file for each type of elite."""

from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright.model.config.settings import Between, EntityName, settings_file
from mobwright.model.limits import MAX_AMOUNT

_TYPES_BY_BASE_DAMAGE = {
    1.0: "LLAMA SILVERFISH",
    1.5: "BREEZE",
    3.0: "BEE CAVE_SPIDER ENDERMITE GOAT SPIDER",
    4.0: "DROWNED SHULKER",
    5.0: "BOGGED HUSK ILLUSIONER PILLAGER SKELETON STRAY ZOMBIE",
    6.0: "MAGMA_CUBE SLIME WITCH WOLF",
    7.0: "ENDER_DRAGON",
    8.0: "HOGLIN",
    9.0: "BLAZE EVOKER GUARDIAN PHANTOM POLAR_BEAR",
    10.0: "ENDERMAN",
    12.0: "ELDER_GUARDIAN RABBIT WITHER WITHER_SKELETON ZOGLIN ZOMBIFIED_PIGLIN",
    13.0: "PIGLIN VEX",
    15.0: "IRON_GOLEM",
    18.0: "RAVAGER",
    19.5: "PIGLIN_BRUTE VINDICATOR",
    22.5: "GHAST",
    45.0: "WARDEN",
    64.5: "CREEPER",
}
_ODD_FILE_NAMES = {"RABBIT": "elite_killer_bunny", "ENDERMITE": "elitemob_endermite"}


@attrs.frozen
class TypeProperties:
    entity_type: EntityName | None = None
    """The type that the file is for; by default the one in its name, as in `elite_zombie.yml`."""
    is_enabled: bool = True
    """Off, that type never becomes a natural elite."""
    base_damage_v2: Annotated[float, Between(0, MAX_AMOUNT)] | None = None
    """An elite that is not normalized hits another for this plus its level. With none, it deals
    Minecraft's own damage."""


def _file_name(entity_type: str) -> str:
    return _ODD_FILE_NAMES.get(entity_type, f"elite_{entity_type.lower()}")


def _stock_files() -> dict[str, TypeProperties]:
    files = {
        _file_name(kind): TypeProperties(kind, kind != "ENDER_DRAGON", damage)
        for damage, kinds in _TYPES_BY_BASE_DAMAGE.items()
        for kind in kinds.split()
    }
    return dict(sorted(files.items()))


@settings_file("mobproperties/")
@attrs.define
class MobProperties:
    files: Mapping[str, TypeProperties] = attrs.Factory(_stock_files)

    def of(self, entity_type: str) -> TypeProperties:
        """The settings for a type. A file that the operator has added overrides the stock one."""
        named = (it for it in reversed([*self.files.values()]) if it.entity_type == entity_type)
        return next(named, None) or self.files.get(_file_name(entity_type)) or TypeProperties()
