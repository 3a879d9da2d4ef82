"""The `enchantments` and `potionEffects` of an item."""

import re

import attrs

from mobwright.content.formats import enchantment_level, named
from mobwright.content.other_settings import LATER_RELEASES, RELEASE
from mobwright.content.report import READ_DIFFERENTLY, UnusableError, shown
from mobwright.content.values import Value, choice, each, whole, within, word
from mobwright.model.config.diagnostics import Diagnostic, Severity
from mobwright.model.items.enchantments import ELITE, MAGIC, MAX_AMPLIFIER
from mobwright.model.items.items import ItemEffect
from mobwright.model.world.names import enchantments, potion_effects

BARE_ENCHANTMENT = "bare-enchantment"

_CUSTOM = frozenset({*ELITE.values(), *MAGIC.values()})
_KNOWN_NAMESPACES = ("minecraft", "elitemobs", "freeminecraftmodels")
_NAMESPACED = re.compile(r"([a-z0-9_.-]+):[a-z0-9_./-]+")
_UNKNOWN_TO_ELITEMOBS = ("PROTECTION_EXPLOSIONS", "OXYGEN")
_CONSUMABLE_MARKERS = [ELITE[it] for it in ("repair", "unbind", "lucky_source", "enchanted_source")]

_amplifier = within(whole, 0, MAX_AMPLIFIER)
_target = choice(("self", "target"))
_moment = choice(("continuous", "onHit"))


def enchantment_levels(value: Value) -> dict[str, int]:
    levels: dict[str, int] = {}
    for entry, name, level in each(_enchantment)(value):
        if name in levels:
            entry.warn(f"repeats {name}; the last level applies", "repeated-entry")
        levels[name] = level
    return levels


def _enchantment(value: Value) -> tuple[Value, str, int]:
    written, comma, written_level = word(value).partition(",")
    if not comma:
        raise value.unusable("is not 'NAME,level'")
    level = value.part(written_level, f"{value.key}: the level of {shown(written)}")
    if name := enchantments().find(written):
        if written.strip().upper() in _UNKNOWN_TO_ELITEMOBS:
            value.note(f"has an old name that EliteMobs does not map to {name}", READ_DIFFERENTLY)
        return value, name, _native_level(level)
    name, result = _custom_name(value.part(written)), enchantment_level(level)
    if ":" not in written:
        later = f"'{name},{result}'"
        if name in _CONSUMABLE_MARKERS:
            later = "a 'consumable' section"
        value.note(
            f"is right for {RELEASE}, but makes {LATER_RELEASES} disable the item; "
            f"those releases need {later}, which 10.7 skips, so change it only when you upgrade",
            BARE_ENCHANTMENT,
        )
    return value, name, result


def _native_level(value: Value) -> int:
    try:
        return enchantment_level(value)
    except UnusableError as error:
        if error.code == "limit" or word(value).lstrip("-").isdecimal():
            raise
        value.give_up(error, "it counts as 1", Severity.WARNING)
        return 1


def _custom_name(value: Value) -> str:
    written = word(value).lower()
    if written in MAGIC:
        raise value.unusable(f"needs its namespace; did you mean {MAGIC[written]!r}?")
    name = ELITE.get(written, written)
    match = _NAMESPACED.fullmatch(name)
    if name in _CUSTOM or (match and match[1] not in _KNOWN_NAMESPACES):
        return name
    # Each release of EliteMobs reads only one form of its own enchantments, so that is kept.
    own = _CUSTOM if match else {*map(str.upper, ELITE), *MAGIC.values()}
    old = () if match else set(enchantments().retired).difference(_UNKNOWN_TO_ELITEMOBS)
    raise value.unknown("is not a known enchantment", enchantments().current.union(own, old))


def warn_once_of_bare_names(diagnostics: list[Diagnostic]) -> None:
    """Older packs write hundreds of bare names, which as warnings would bury real mistakes."""
    bare = [index for index, found in enumerate(diagnostics) if found.code == BARE_ENCHANTMENT]
    if bare:
        first = diagnostics[bare[0]]
        others = f" (and {len(bare) - 1} more like it, listed as notes)" if bare[1:] else ""
        message = first.message + others
        diagnostics[bare[0]] = attrs.evolve(first, severity=Severity.WARNING, message=message)


def potion_effect(value: Value) -> ItemEffect:
    parts = [value.part(part) for part in word(value).split(",", 4)]
    if not 2 <= len(parts) <= 4:
        raise value.unusable("is not 'EFFECT,amplifier,self or target,continuous or onHit'")
    return ItemEffect(
        named(parts[0], potion_effects(), "potion effect"),
        _amplifier(parts[1]),
        on_target=len(parts) > 2 and _target(parts[2]) == "target",
        on_hit=len(parts) > 3 and _moment(parts[3]) == "onHit",
    )
