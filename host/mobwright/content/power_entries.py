"""The entries of a boss's `powers`: named powers, and summons in their three spellings."""

from typing import Any

from mobwright.content.formats import chance, difficulty_ids, fields, multiplier, vector
from mobwright.content.other_settings import RELEASE
from mobwright.content.report import UnusableError
from mobwright.content.values import Reader, Value, boolean, choice, optional, whole, within, word
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.yaml_nodes import MapNode, Scalar
from mobwright.model.definitions.powers import PowerEntry, Summon, SummonTrigger
from mobwright.model.limits import MAX_LIVING_SUMMONS

_trigger = choice(trigger.value for trigger in SummonTrigger)
_OLD_FORMS = {
    "once": (SummonTrigger.ONCE, ("filename",)),
    "onHit": (SummonTrigger.ON_HIT, ("chance", "filename")),
    "onCombatEnter": (SummonTrigger.ON_COMBAT_ENTER, ("location", "filename")),
    "onCombatEnterPlaceCrystal": (
        SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL,
        ("location", "lightningRod"),
    ),
}
_old_form = choice(_OLD_FORMS)


def power_entry(value: Value) -> PowerEntry | Summon:
    """An entry in any of its forms. The power or the boss that it names is as written."""
    if isinstance(value.node, MapNode):
        keys = [entry.key for entry in value.node.entries]
        if any(key.strip().casefold() == "summontype" for key in keys):
            return _keyed_summon(value, None)
        given = fields(value, ("filename", "difficultyID", "summonType"))
        if "filename" not in given:
            raise value.unusable("needs 'filename' or 'summonType'")
        if "filename" not in keys:
            value.differs("is skipped by EliteMobs, which needs 'filename' in lower case")
        return _power(given["filename"], given.get("difficultyID"))
    prefix, _, rest = word(value).partition(":")
    if prefix.strip().lower() == "summonable":
        return _keyed_summon(value, rest)
    if prefix.strip().lower() == "summon":
        return _old_summon(value, rest)
    return _power(value, None)


def _power(value: Value, difficulties: Value | None) -> PowerEntry:
    if not isinstance(value.node, Scalar) or value.is_blank:
        raise value.unusable("is not the name of a power")
    name, _, written = value.node.text.partition(":")
    argument = None
    try:
        argument = optional(multiplier)(value.part(written))
    except UnusableError as error:
        value.give_up(error, "the power gets no argument", Severity.WARNING)
    ids = _filter(difficulties) if difficulties else None
    return PowerEntry(name, argument, ids, value.node.line)


def _filter(value: Value) -> tuple[str, ...]:
    ids, all_valid = difficulty_ids(value)
    if not ids:
        problem = "names no difficulty, so the entry applies in no dungeon"
        value.warn(f"{problem}, though in {RELEASE} it applies in all")
    elif not all_valid:
        value.warn("holds something that is not an ID, which is ignored")
    return ids


_SUMMON_FIELDS: dict[str, tuple[str, Reader[Any]]] = {
    "filename": ("boss", word),
    "chance": ("chance", chance),
    "amount": ("amount", within(whole, 0, MAX_LIVING_SUMMONS)),
    "location": ("offset", vector),
    "spawnNearby": ("spawn_nearby", boolean),
    "inheritLevel": ("inherit_level", boolean),
    "inheritAggro": ("inherit_aggro", boolean),
    "lightningRod": ("lightning_rod", boolean),
    "customSpawn": ("custom_spawn", word),
    "difficultyID": ("difficulty_ids", _filter),
}


def _keyed_summon(value: Value, written: str | None) -> Summon:
    given = fields(value, ("summonType", *_SUMMON_FIELDS), written)
    kind = given.pop("summonType", None)
    if kind is None:
        raise value.unusable("needs a 'summonType'")
    trigger = _trigger(kind)
    if trigger != word(kind):
        kind.differs(f"is skipped by {RELEASE}; write {trigger!r}")
    return _summon(value, SummonTrigger(trigger), given)


def _old_summon(value: Value, written: str) -> Summon:
    written_form, *parts = written.split(":")
    form = _old_form(value.part(written_form))
    trigger, names = _OLD_FORMS[form]
    if len(parts) != len(names):
        raise value.unusable(f"is not 'summon:{form}:{':'.join(f'<{name}>' for name in names)}'")
    given = {name: value.part(part, name) for name, part in zip(names, parts, strict=True)}
    return _summon(value, trigger, given)


def _summon(value: Value, trigger: SummonTrigger, given: dict[str, Value]) -> Summon:
    values: dict[str, Any] = {}
    for name, field in given.items():
        attribute, read = _SUMMON_FIELDS[name]
        if not field.is_blank or name == "difficultyID":
            values[attribute] = read(field)
    if trigger is SummonTrigger.ON_COMBAT_ENTER_PLACE_CRYSTAL:
        values.pop("boss", None)
    elif "boss" not in values:
        raise value.unusable("needs the 'filename' of the boss to summon")
    if trigger is SummonTrigger.GLOBAL and "custom_spawn" not in values:
        raise value.unusable("is a GLOBAL summon, which needs a 'customSpawn'")
    return Summon(trigger, line=given.get("filename", value).node.line, **values)
