"""Generated items: a material that suits the level, a few enchantments and a name."""

import functools
from collections.abc import Sequence
from importlib import resources
from typing import TYPE_CHECKING, TypeVar

import attrs
import cattrs
from ruamel.yaml import YAML

from mobwright._core import RandomStream
from mobwright.model.items import Item
from mobwright.model.settings import setting, settings_file
from mobwright.model.skills import split_material

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

T = TypeVar("T")

_DIAMOND_LEVEL = 7
_LEAST_ENCHANTED_LEVEL = 2
_ARMOR_KINDS = ("HELMET", "CHESTPLATE", "LEGGINGS", "BOOTS")
_CRITICAL_KINDS = ("SWORD", "AXE", "SPEAR", "MACE", "TRIDENT", "BOW", "CROSSBOW")


@attrs.frozen
class _Tables:
    materials: dict[int, list[str]]
    armor_tiers: dict[str, int]
    enchantments: dict[str, dict[str, int]]
    epithets: list[str]


@functools.cache
def _tables() -> _Tables:
    text = (resources.files("mobwright.model") / "data/procedural_items.yml").read_bytes()
    return cattrs.structure(YAML(typ="safe").load(text), _Tables)


_MATERIALS = [material for tier in _tables().materials.values() for material in tier]
_KINDS = dict.fromkeys(split_material(material)[1].lower() for material in _MATERIALS)

_ValidMaterials = attrs.make_class(
    "_ValidMaterials",
    {m.lower(): attrs.field(default=True, type=bool, metadata={"key": m}) for m in _MATERIALS},
)
ItemNames: type = settings_file("StaticItemNames.yml")(
    attrs.make_class(
        "ItemNames",
        {
            f"{kind}_names": attrs.field(
                default=(),
                type=tuple[str, ...],
                metadata={"doc": f"Names for a generated {kind}. With none, Mobwright picks one."},
            )
            for kind in _KINDS
        },
    )
)


@settings_file("ProceduralItemGenerationSettings.yml")
@attrs.define
class ProceduralSettings:
    drop_procedurally_generated_items: bool = True
    """Elites can drop generated items."""
    custom_enchantments_chance: float = setting(0.5, minimum=0, maximum=1)
    """The chance that one has Critical Strikes or Hunter."""
    valid_materials: _ValidMaterials = attrs.Factory(_ValidMaterials)  # type: ignore[valid-type]
    """What they can be made of."""


def generate(engine: "Engine", level: int) -> Item | None:
    """None if no material is open at this level."""
    random, valid = engine.clock.random("procedural"), engine.procedural_settings.valid_materials
    diamond_delay = (
        engine.item_settings.minimum_procedurally_generated_diamond_loot_level_plus_seven
    )
    materials = [
        material
        for opens_at, tier in _tables().materials.items()
        for material in tier
        if level >= opens_at + (diamond_delay if opens_at == _DIAMOND_LEVEL else 0)
        and getattr(valid, material.lower())
    ]
    if not materials:
        return None
    material = _pick(random, materials)
    kind = split_material(material)[1]
    names = getattr(engine.item_names, f"{kind.lower()}_names")
    name = _pick(random, names or [f"{word} {kind.title()}" for word in _tables().epithets])
    return Item(material, level=level, enchantments=enchant(engine, material, level), name=name)


def enchant(engine: "Engine", material: str, level: int) -> dict[str, int]:
    random, (tier, kind) = engine.clock.random("procedural"), split_material(material)
    caps = {**_tables().enchantments.get(kind, {}), "UNBREAKING": 3}
    if kind == "TRIDENT":
        caps |= _pick(random, [{"LOYALTY": 3}, {"CHANNELING": 1}])
    if kind == "HOE" and engine.item_settings.use_hoes_as_weapons:
        caps["SHARPNESS"] = 5
    spare_levels = level - (_tables().armor_tiers.get(tier, 0) if kind in _ARMOR_KINDS else 0)
    levels = _native(random, caps, spare_levels)
    chance = engine.procedural_settings.custom_enchantments_chance
    if level >= _LEAST_ENCHANTED_LEVEL and random.chance(chance):
        if kind in _CRITICAL_KINDS:
            levels["elitemobs:critical_strikes"] = random.integer(1, 2)
        elif kind in _ARMOR_KINDS and tier != "TURTLE":
            levels["elitemobs:hunter"] = random.integer(1, 3)
    return levels


def _native(random: RandomStream, caps: dict[str, int], spare_levels: int) -> dict[str, int]:
    levels: dict[str, int] = {}
    if spare_levels < _LEAST_ENCHANTED_LEVEL:
        return levels
    if random.chance(1 / (min(spare_levels, sum(caps.values())) + 1)):
        return levels
    while not random.chance(0.5):
        if below_cap := [name for name, cap in caps.items() if levels.get(name, 0) < cap]:
            name = _pick(random, below_cap)
            levels[name] = levels.get(name, 0) + 1
    return levels


def _pick(random: RandomStream, choices: Sequence[T]) -> T:
    return choices[random.integer(0, len(choices) - 1)]
