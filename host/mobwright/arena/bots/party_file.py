"""`--party-file`: a party in YAML. Any mistake refuses the file, since it would skew a result."""

import re
from pathlib import Path
from typing import cast

from mobwright.arena.bots.gear import MAGIC_WEAPONS
from mobwright.arena.bots.party import (
    MAX_BOT_LEVEL,
    MAX_BOTS,
    SPARE,
    Member,
    PartyError,
    Piece,
    default_name,
)
from mobwright.arena.bots.proficiency import PROFICIENCIES, Level
from mobwright.arena.bots.tactics import Role, Tactics, stem
from mobwright.content import formats
from mobwright.content.item_effects import enchantment_levels
from mobwright.content.keys import camel_case
from mobwright.content.parsing import parse
from mobwright.content.report import SKIPPED, Report, UnusableError, shown
from mobwright.content.sources import Source
from mobwright.content.values import (
    Value,
    choice,
    entries,
    mapping,
    number,
    whole,
    within,
    word,
)
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.yaml_nodes import ListNode, MapNode, Scalar
from mobwright.model.items.items import Slot
from mobwright.model.limits import MAX_FILE_BYTES
from mobwright.model.text import printable
from mobwright.model.world.geometry import Vec

_PARTY_KEYS = ("skill", "loot", "tactics")
"""These can be written once for all, and for one bot in their place."""
_BOT_KEYS = (
    *("name", "class", "level", "classLevel", "gearLevel", "gear", "bonuses", "role"),
    *_PARTY_KEYS,
)
_EXAMPLES = {
    "killFirst": "killFirst: [imp.yml]",
    "avoid": "avoid: [nova.lua]",
    "spread": "spread: {nova.lua: 5}",
    "stack": "stack: [nova.lua]",
    "stand": "stand: {golem.yml: [10, 64, -3]}",
}
_TACTICS_KEYS = tuple(_EXAMPLES)
_NO_FILE = re.compile(r"[-\d.]*|true|false|yes|no|[xyz]", re.IGNORECASE)
_OPTIONAL = ("loot", "tactics")
_DIFFICULTIES = ("normal", "hard", "mythic")
_USUAL_SPREAD_BLOCKS = 5.0
_PIECE_KEYS = ("material", "item", "level", "enchantments")
_SLOTS = {camel_case(slot): slot for slot in (*(slot.value for slot in Slot), SPARE)}
_ARMOR = {
    Slot.HELMET.value: ("_HELMET", "_HEAD", "_SKULL", "PUMPKIN"),
    Slot.CHESTPLATE.value: ("_CHESTPLATE", "ELYTRA"),
    Slot.LEGGINGS.value: ("_LEGGINGS",),
    Slot.BOOTS.value: ("_BOOTS",),
}
_NAME = re.compile(r"[\w-]{1,32}")
_SHAPE = "write 'bots:', and under it a line such as '- {class: paladin, level: 30}' for each"

_level = within(whole, 1, MAX_BOT_LEVEL)
_spread_blocks = within(number, 1, 16)


def load_party(path: Path) -> tuple[Member, ...]:
    file = printable(str(path))
    try:
        with path.open("rb") as stream:
            source = Source.decoded(file, stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise PartyError(f"--party-file: {file} cannot be read: {error.strerror}") from None
    if fault := source.fault:
        raise PartyError(f"{file}:{fault.line}: {fault.message.removeprefix(SKIPPED)}")
    report, party = Report(file, shared_with_elitemobs=False), list[Member]()
    try:
        listed, shared = _listed_bots(source.text, report)
    except UnusableError as error:
        raise PartyError(f"{file}:{error.line}: {error}") from None
    for place, bot in enumerate(listed, 1):
        try:
            party.append(_member(bot, place, party, shared))
        except UnusableError as error:
            report.error(error.code, error.line, str(error))
    problems = [it for it in report.diagnostics if it.severity is not Severity.NOTE]
    if problems:
        problems.sort(key=lambda problem: problem.line)
        lines = dict.fromkeys(f"{file}:{it.line}: {_bare(it.message)}" for it in problems)
        raise PartyError("\n".join(lines))
    return tuple(party)


def _bare(message: str) -> str:
    """Without what would apply instead in a content file: here nothing does."""
    return re.sub(r"; (the entry is skipped|it counts as 1|the last \w+ applies)", "", message)


def _listed_bots(text: str, report: Report) -> tuple[list[Value], dict[str, Value]]:
    if re.match(r"(\s*(#.*|---)?\n)*\s*(- |\[)", text[:1000]):
        raise UnusableError("bad-value", f"the list has no key; {_SHAPE}")
    given = _fields(Value(parse(text, report), "the file", report), ("bots", *_PARTY_KEYS))
    listed = entries(given["bots"]) if "bots" in given else []
    if not listed:
        raise UnusableError("bad-value", f"there are no bots; {_SHAPE}")
    if len(listed) > MAX_BOTS:
        raise given["bots"].unusable(f"is past the limit of {MAX_BOTS} bots")
    return listed, {key: given[key] for key in _PARTY_KEYS if key in given}


def _fields(value: Value, keys: tuple[str, ...]) -> dict[str, Value]:
    by_folded, found = {key.casefold(): key for key in keys}, {}
    for entry in mapping(value).entries:
        key = by_folded.get(re.sub(r"[\s_-]", "", entry.key).casefold())
        if key is None:
            hint = value.report.suggestion(entry.key, frozenset(keys))
            if "tactics" in keys and entry.key in _TACTICS_KEYS:
                hint = "; write it under 'tactics:'"
            problem = f"unknown key {shown(entry.key)}{hint or '; write one of ' + ', '.join(keys)}"
            raise UnusableError("unknown-key", problem, line=entry.line)
        if not (field := value.child(entry.value, key)).is_blank:
            found[key] = field
    return found


def _member(bot: Value, place: int, others: list[Member], shared: dict[str, Value]) -> Member:
    if not isinstance(bot.node, MapNode):
        raise bot.unusable("is not a bot; write as in '- {class: paladin, level: 30}'")
    own = _fields(bot, _BOT_KEYS)
    given = {
        key: it for key, it in (shared | own).items() if key not in _OPTIONAL or not _is_none(it)
    }
    if "level" not in given:
        problem = f"bot {place} has no level; add one, as in 'level: 30'"
        raise UnusableError("bad-value", problem, line=bot.node.line)
    form = word(given["class"]).lower() if "class" in given else None
    if "classLevel" in given and form is None:
        raise given["classLevel"].unusable("needs a class; add one, as in 'class: paladin'")
    name = _name(given["name"]) if "name" in given else default_name(form, place)
    if name.lower() in (other.name.lower() for other in others):
        problem = f"there are two bots named {shown(name)}; rename one"
        raise UnusableError("bad-value", problem, line=given.get("name", bot).node.line)
    worn = _fields(given["gear"], tuple(_SLOTS)) if "gear" in given else {}
    slots = {_SLOTS[key]: value for key, value in worn.items()}
    chosen = entries(given["bonuses"]) if "bonuses" in given else []
    bonuses = {word(value).lower(): value for value in chosen if not _is_none(value)}
    told = [it["tactics"] for it in (shared, own) if "tactics" in it and "tactics" in given]
    tactics, named = _tactics([_fields(it, _TACTICS_KEYS) for it in told if not _is_none(it)])
    written = {
        **named,
        "loot": given.get("loot", bot),
        **bonuses,
        **slots,
        "form": given.get("class", bot),
        "level": given["level"],
        "class_level": given.get("classLevel", bot),
    }
    return Member(
        name,
        _level(given["level"]),
        form,
        class_level=_level(given["classLevel"]) if "classLevel" in given else None,
        gear_level=_level(given["gearLevel"]) if "gearLevel" in given else None,
        gear={slot: _piece(slot, value) for slot, value in slots.items()},
        loot=choice(_DIFFICULTIES)(given["loot"]) if "loot" in given else None,
        bonuses=tuple(bonuses) if "bonuses" in given else None,
        skill=cast(Level, choice(PROFICIENCIES)(given["skill"])) if "skill" in given else None,
        role=_role(given["role"]) if "role" in given else None,
        tactics=tactics,
        places={key: f"{it.report.file}:{it.node.line}" for key, it in written.items()},
    )


def _is_none(value: Value) -> bool:
    return isinstance(value.node, Scalar) and word(value).lower() == "none"


def _role(value: Value) -> Role:
    return Role.DAMAGE if word(value).lower() == "dps" else Role(choice(Role)(value))


def _tactics(layers: list[dict[str, Value]]) -> tuple[Tactics, dict[str, Value]]:
    """Each key of a later layer replaces an earlier one. With where each name is written."""
    given = {key: value for layer in layers for key, value in layer.items()}
    named = {key: _named(given[key]) if key in given else {} for key in _TACTICS_KEYS}
    spread = {
        it: _spread_blocks(blocks) if blocks else _USUAL_SPREAD_BLOCKS
        for it, (_, blocks) in named["spread"].items()
    }
    stack = list(named["stack"])
    for name in [it for it in stack if it in spread]:
        if ("spread" in layers[-1]) == ("stack" in layers[-1]):
            raise named["stack"][name][0].unusable("is under both spread and stack; remove one")
        if "stack" in layers[-1]:
            del spread[name]
        else:
            stack.remove(name)
    tactics = Tactics(
        kill_first=tuple(named["killFirst"]),
        avoid=tuple(named["avoid"]),
        spread=spread,
        stack=tuple(stack),
        stand={name: _spot(*written) for name, written in named["stand"].items()},
    )
    return tactics, {name: it for each in named.values() for name, (it, _) in each.items()}


def _named(value: Value) -> dict[str, tuple[Value, Value | None]]:
    """The files of a list or a map, each with where it stands, and with its value if it has one."""
    found: dict[str, tuple[Value, Value | None]] = {}
    for entry in entries(value):
        if isinstance(entry.node, MapNode):
            pairs = ((it.key, entry.child(it.value, it.key)) for it in entry.node.entries)
            written = [(key, it, None if it.is_blank else it) for key, it in pairs]
        else:
            written = [(name, entry, None) for name in word(entry).split(",")]
        for name, place, given in written:
            if _NO_FILE.fullmatch(name.strip()):
                raise value.unusable(f"names no file; write as in '{_EXAMPLES[value.key]}'")
            found[stem(name)] = place, given
    return {name: it for name, it in found.items() if name != "none"}


def _spot(boss: Value, value: Value | None) -> Vec:
    """`x,y,z` in any of the ways that YAML allows, or a location as a boss's file has it."""
    if value and isinstance(value.node, MapNode):
        return formats.vector(value)
    parts = [part for it in entries(value) for part in word(it).split(",")] if value else []
    if value is None or len(parts) < 3:
        raise boss.unusable(f"is no place; write as in '{_EXAMPLES['stand']}'")
    place = formats.location(value.part(",".join(parts)))
    return Vec(place.x, place.y, place.z)


def _name(value: Value) -> str:
    if not _NAME.fullmatch(word(value)):
        raise value.unusable("is no name; use up to 32 letters, digits, '-' and '_'")
    return word(value)


def _piece(slot: str, value: Value) -> Piece | None:
    if isinstance(value.node, Scalar):
        written = word(value).lower()
        if written == "none":
            return None
        given = {"item" if written.endswith(".yml") else "material": value}
    else:
        given = _fields(value, _PIECE_KEYS)
    if "material" in given and "item" in given:
        raise value.unusable("has both a material and an item; remove one")
    return Piece(
        material=_material(slot, given["material"]) if "material" in given else None,
        item=word(given["item"]).removesuffix(".yml") + ".yml" if "item" in given else None,
        level=_level(given["level"]) if "level" in given else None,
        enchantments=_enchantments(given["enchantments"]) if "enchantments" in given else {},
    )


def _material(slot: str, value: Value) -> str:
    name = word(value).upper()
    name = name if name in MAGIC_WEAPONS else formats.item_material(value)
    if slot in _ARMOR and not name.endswith(_ARMOR[slot]):
        raise value.unusable(f"cannot be worn there; write as in IRON{_ARMOR[slot][0]}")
    return name


def _enchantments(value: Value) -> dict[str, int]:
    """`SHARPNESS: 5` in a map, or `SHARPNESS,5` in a list, as an item's file has it."""
    if isinstance(value.node, MapNode):
        pairs = ((it.line, f"{it.key},{word(value.child(it.value))}") for it in value.node.entries)
        listed = tuple(Scalar(line, text, text) for line, text in pairs)
        value = value.child(ListNode(value.node.line, listed))
    return enchantment_levels(value)
