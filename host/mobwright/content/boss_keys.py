"""The keys of a file of `custombosses/`, and the formats of their values."""

import itertools
import math
import re

import attrs

from mobwright.content import formats
from mobwright.content.keys import Key, Schema, camel_case, keys_of
from mobwright.content.loot import loot_entry
from mobwright.content.power_entries import power_entry
from mobwright.content.powers import ELITE_SCRIPT
from mobwright.content.report import UnusableError, shown
from mobwright.content.values import (
    Value,
    choice,
    clamped,
    each,
    entries,
    integer,
    number,
    optional,
    whole,
    within,
    word,
)
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.yaml_nodes import Scalar
from mobwright.model.definitions.bosses import BlockState, BossDefinition, Patrol, Phase
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import MAX_COORDINATE, MAX_LEVEL
from mobwright.model.world.geometry import Vec
from mobwright.model.world.names import blocks, entity_types, materials, particles
from mobwright.model.world.species import all_species

_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_LOOK = re.compile(r"#?[0-9a-f]{6}|[0-9]{1,10}", re.IGNORECASE)
_speed = clamped(number, 0.0, 10.0)


def mob_type(written: str) -> str | None:
    """The current name of an entity type, if it is a mob."""
    name = entity_types().find(written)
    return name if name in all_species() else None


def _entity_type(value: Value) -> str:
    name = mob_type(word(value))
    if name is None:
        advice = value.report.suggestion(word(value), frozenset(all_species()))
        raise value.unusable(f"is not a type of mob{advice}", "unknown-name")
    if name != word(value).upper():
        value.differs(f"is a name that EliteMobs does not know; write {name!r}")
    return name


def _level(value: Value) -> int | None:
    if word(value).lower() in ("dynamic", ""):
        return None
    try:
        level = within(whole, -math.inf, MAX_LEVEL)(attrs.evolve(value, may_be_quoted=True))
    except UnusableError as error:
        advice = value.report.suggestion(word(value), frozenset({"dynamic"}))
        value.give_up(error, f"the level is 1{advice}", Severity.WARNING)
        return 1
    if level < 1:
        value.warn("is below 1; the boss fights at level 1, and drops no class loot")
    elif "." in word(value):
        value.differs(f"is level 1 to EliteMobs; write {level}")
    return level


def _health_multiplier(value: Value) -> float:
    result = within(number, -math.inf, formats.MAX_MULTIPLIER)(value)
    if result <= 0:
        raise value.unusable("is not above 0", severity=Severity.WARNING)
    return result


def _damage_modifier(value: Value) -> tuple[str, float]:
    written = None
    if isinstance(value.node, Scalar) and "=" not in value.node.text:
        # The older spelling is `material:BOW,multiplier:0.5`.
        written = re.sub(r",(?= *[A-Za-z])", ":", word(value).replace(":", "="))
    given = formats.fields(value, ("material", "multiplier"), written)
    if len(given) < 2:
        raise value.unusable("is not 'material=BOW:multiplier=0.5'")
    return formats.material(given["material"]), formats.multiplier(given["multiplier"])


def _phase(value: Value) -> Phase:
    parts = value.node.text.split(":") if isinstance(value.node, Scalar) else []
    if len(parts) != 2:
        raise value.unusable("is not 'boss.yml:0.5', with no space after the colon")
    fraction = number(value.part(parts[1]))
    if not 0 <= fraction <= 1:
        raise value.unusable("needs a fraction of health from 0 to 1")
    return Phase(parts[0], fraction, value.node.line)


def _phases(value: Value) -> tuple[Phase, ...]:
    try:
        phases = [_phase(entry) for entry in entries(value)]
    except UnusableError as error:
        value.give_up(error, "the boss has no phases", Severity.WARNING)
        return ()
    return tuple(sorted(phases, key=lambda phase: -phase.fraction))


def _equipment(value: Value) -> tuple[Item | None, str]:
    """The item in a slot, and its look."""
    if _UUID.fullmatch(word(value)):
        return Item("PLAYER_HEAD"), word(value)
    written, _, look = re.sub("(?i)^minecraft:", "", word(value)).partition(":")
    material = formats.material(value.part(written)) if written else "AIR"
    if not word(value).startswith(written.upper()):
        spelling = f"{material}:{look}" if look else material
        value.differs(f"is dropped by EliteMobs; write {shown(spelling)}")
    if look and not _LOOK.fullmatch(look.strip()):
        value.warn("has neither a dye (RRGGBB) nor a model number after the colon")
        look = ""
    return None if material == "AIR" else Item(material), look.strip().removeprefix("#")


def _block_state(value: Value) -> BlockState:
    offset, slash, data = word(value).partition("/")
    if not slash:
        raise value.unusable("is not 'x,y,z/block'")
    block = value.part(data.partition("[")[0])
    material = formats.material(block)
    if material not in blocks():
        raise block.unusable("is not a block")
    return BlockState(formats.vector(value.part(offset)), material, data.strip())


def _trail(value: Value) -> str:
    name = particles().find(word(value)) or materials().find(word(value))
    if name is None:
        valid = particles().current | materials().current
        raise value.unknown("is neither a particle nor a material", valid)
    return name


def _behavior(value: Value) -> str | None:
    return None if word(value).lower() in ("native", "") else word(value)


def _patrol_nodes(value: Value) -> tuple[Vec, ...]:
    try:
        nodes = tuple(formats.vector(entry) for entry in entries(value))
        if len(nodes) == 1 or any(a == b for a, b in itertools.pairwise(nodes)):
            raise value.unusable("needs two or more nodes, each unlike the one before")
    except UnusableError as error:
        value.give_up(error, "the boss has no patrol", Severity.WARNING)
        return ()
    return nodes


_BOSS_KEYS = keys_of(
    BossDefinition,
    {
        "entity_type": _entity_type,
        "level": _level,
        "health_multiplier": _health_multiplier,
        "damage_multiplier": formats.multiplier,
        "damage_modifiers": lambda value: dict(each(_damage_modifier)(value)),
        "powers": each(power_entry),
        "elite_script": ELITE_SCRIPT.read,
        "phases": _phases,
        "phase_spawn_location": optional(formats.location),
        "mounted_entity": optional(word),
        "behavior": _behavior,
        "movement_speed_attribute": optional(_speed),
        "follow_distance": clamped(integer, 0, 2048),
        "slime_size": clamped(integer, 1, 127),
        "scale": clamped(number, 0.0625, 16.0),
        "spawn_locations": each(formats.location),
        "leash_radius": within(number, -math.inf, MAX_COORDINATE),
        "unique_loot_list": each(loot_entry),
        "class_loot_rank": choice(("AUTO", "TRASH", "MINIBOSS", "BOSS")),
        "class_loot_difficulty": choice(("AUTO", "NORMAL", "HARD", "MYTHIC")),
        "on_spawn_block_states": each(_block_state),
        "on_remove_block_states": each(_block_state),
        "trails": each(_trail),
    },
    derived=(
        "level_below_one",
        "summons",
        "has_patrol",
        "patrol",
        "equipment",
        "equipment_looks",
        "class_trial",
    ),
    spellings={
        "drops_skill_xp": "dropsSkillXP",
        "custom_model_mount_point_id": "customModelMountPointID",
    },
)
_PATROL_KEYS = keys_of(
    Patrol,
    {"nodes": _patrol_nodes, "speed": _speed, "virtual_speed": optional(_speed)},
    section="patrol.",
)
BOSS_SCHEMA = Schema(
    [
        *_BOSS_KEYS,
        *_PATROL_KEYS,
        *(Key(camel_case(slot), slot.value, _equipment) for slot in Slot),
        Key("classTrial.class", "class_trial", lambda value: word(value).lower() or None),
        Key("extends", "extends", optional(word)),
    ],
    retired=("spawnChance", "classLootItems", "classLootNames", "classLootLore"),
)
