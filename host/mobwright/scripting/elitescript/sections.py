"""Reads the sections that scripts are made of. Lua gives the same ones as tables."""

import re
from collections.abc import Collection, Mapping
from typing import Any

import attrs

from mobwright.content.report import READ_DIFFERENTLY, shown
from mobwright.model.config.yaml_nodes import Entry, ListNode, MapNode, Scalar
from mobwright.model.world import names
from mobwright.scripting.elitescript import specs, values
from mobwright.scripting.elitescript.specs import Real, TargetType, Whole
from mobwright.scripting.elitescript.values import Problem, Reader, UnreadableError, Value
from mobwright.scripting.zones.figures import POINTED_FORMS, Figures, Form
from mobwright.scripting.zones.zone import Filter


def field_name(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key).lower()


class Section:
    """The keys of one kind of map. They match in any case, which for EliteMobs `exact` ones do not.

    A key whose reader is None is accepted and has no effect.
    """

    def __init__(
        self, noun: str, readers: Mapping[str, Reader[Any] | None], exact: Collection[str] = ()
    ) -> None:
        self._noun = noun
        self._readers = readers
        self._exact = exact
        self._keys = {key.lower(): key for key in readers}
        self._fields = {key: field_name(key) for key in readers}

    def given(self, section: Value) -> dict[str, Value]:
        """The values that are not blank, by the proper spelling of their keys."""
        if isinstance(section.node, ListNode) and not section.node.items:
            return {}
        if not isinstance(section.node, MapNode):
            raise section.unreadable("is not a section of 'key: value' lines")
        reading, given = section.reading, {}
        for entry in section.node.entries:
            written, key = shown(entry.key), self._keys.get(entry.key.strip().lower())
            if key is None:
                message = f"{written} is not a key of {self._noun}, so it is ignored"
                problem = Problem("unknown-key", entry.line, message, entry.key, self._readers)
                reading.problems.append(problem)
                continue
            if key in self._exact and key != entry.key:
                message = f"{written} is ignored by EliteMobs, which reads only {key!r}"
                reading.warn(READ_DIFFERENTLY, entry.line, message)
            given[key] = Value(entry.value, key, reading)
        return {key: value for key, value in given.items() if not value.is_blank}

    def read(
        self, given: Mapping[str, Value], outcomes: Mapping[str, str] | None = None
    ) -> dict[str, Any]:
        """By the names of fields, less what cannot be read. `outcomes` say what follows then."""
        fields = {}
        for key, value in given.items():
            try:
                if reader := self._readers[key]:
                    fields[self._fields[key]] = reader(value)
            except UnreadableError as error:
                value.reading.give_up(error, (outcomes or {}).get(key, "the default applies"))
        return fields


def require(given: Mapping[str, Value], key: str, section: Value, outcome: str) -> bool:
    if key not in given:
        message = f"{section.key}: {key!r} is missing, so {outcome}"
        section.reading.warn("missing-key", section.node.line, message)
    return key in given


_target_type = values.choice(TargetType)
_PLACE_KEYS = {TargetType.LOCATION: "location", TargetType.LOCATIONS: "locations"}


def target(value: Value) -> specs.Target:
    """A misspelt type selects nothing, since the default would turn an attack on the boss."""
    bare = isinstance(value.node, Scalar)
    given = {"targetType": value} if bare else _TARGET.given(value)
    try:
        kind = TargetType(_target_type(given["targetType"])) if "targetType" in given else None
    except UnreadableError as error:
        value.reading.give_up(error, "the target selects nothing")
        return specs.NOTHING
    fields = _TARGET.read(given)
    lone = (fields.pop("location"),) if "location" in fields else ()
    if kind in _PLACE_KEYS:
        key, several = _PLACE_KEYS[kind], fields.get("locations", ())
        fields["locations"] = (lone or several) if key == "location" else (several or lone)
        if key not in given and fields["locations"]:
            value.differs(f"is a {kind}, for which EliteMobs reads only {key!r}")
        else:
            require(given, key, value, "the target selects nothing")
    kind = kind or TargetType.SELF
    value.reading.target_types.append((kind, value.node.line))
    return specs.Target(target_type=kind, **fields)


def _strict_target(value: Value) -> specs.Target:
    if isinstance(value.node, Scalar):
        value.differs("is not a section, which EliteMobs needs here; put it under 'targetType'")
    return target(value)


OLD_TARGET_KEYS = ("location", "locations", "range", "offset", "track")


def gather_old_target(given: dict[str, Value], section: Value) -> None:
    """Old files have `target: TYPE`, with the target's other keys beside it."""
    strays = {key: given.pop(key) for key in OLD_TARGET_KEYS if key in given}
    written = given.get("Target")
    if written and not isinstance(written.node, Scalar):
        for key, stray in strays.items():
            # Working packs are full of offsets that were left behind here.
            if key != "offset":
                message = f"{key!r} belongs inside 'Target', and is ignored here"
                section.reading.warn("unknown-key", stray.node.line, message)
    elif strays:
        for stray in strays.values():
            stray.differs("is ignored here by EliteMobs 10.7; move it into a 'Target' section")
        parts = {"targetType": written, **strays} if written else strays
        entries = tuple(Entry(part.node.line, key, part.node) for key, part in parts.items())
        line = (written or section).node.line
        given["Target"] = Value(MapNode(line, entries), "Target", section.reading)


def relative_vector(value: Value) -> specs.RelativeVector:
    given = _RELATIVE_VECTOR.given(value)
    for key in ("SourceTarget", "DestinationTarget"):
        require(given, key, value, "the vector is zero")
    return specs.RelativeVector(**_RELATIVE_VECTOR.read(given))


def zone(value: Value) -> specs.ZoneSpec:
    given, reading = _ZONE.given(value), value.reading
    gather_old_target(given, value)
    earlier = len(reading.target_types)
    fields = _ZONE.read(given)
    for kind, line in reading.target_types[earlier:]:
        if kind in specs.OWN_ZONE:
            reading.warn("bad-value", line, f"a zone cannot be placed at its own {kind}")
    written = {name: fields.pop(name) for name in attrs.fields_dict(Figures) if name in fields}
    numbers = {name: it for name, it in written.items() if isinstance(it, Real | Whole)}
    written.update((name, it.low) for name, it in numbers.items())
    figures = Figures(**written)
    if figures.shape in POINTED_FORMS:
        require(given, "Target2", value, f"the {figures.shape} is empty")
    ranges = {name: it for name, it in numbers.items() if it.high is not None}
    return specs.ZoneSpec(figures=figures, ranges=ranges, **fields)


_particle_name = values.named("particle", names.particles)


def particle(value: Value) -> specs.ParticleSpec:
    if isinstance(value.node, Scalar):
        value.differs("is not a section, which EliteMobs needs here; put it under 'particle'")
        return specs.ParticleSpec(particle=_particle_name(value))
    given = _PARTICLE.given(value)
    fields = _PARTICLE.read(given)
    if "particle" in given:
        fields["particle"] = _particle_name(given["particle"])
    return specs.ParticleSpec(**fields)


def conditions(value: Value) -> specs.Conditions:
    fields = _CONDITIONS.read(_CONDITIONS.given(value))
    switches = {test: fields.pop(field_name(key), True) for key, test in _MODIFIERS.items()}
    inverted = frozenset(test for test, as_written in switches.items() if not as_written)
    blocking = fields.pop("condition_type", None) == "BLOCKING"
    return specs.Conditions(blocking=blocking, inverted=inverted, **fields)


_TARGET = Section(
    "a target",
    {
        "targetType": None,
        "range": values.real,
        "location": values.location,
        "locations": values.each(values.location),
        "offset": values.offset,
        "relativeOffset": relative_vector,
        "track": values.boolean,
        "coverage": values.real,
    },
)
_RELATIVE_VECTOR = Section(
    "a relative vector",
    {
        "SourceTarget": _strict_target,
        "DestinationTarget": _strict_target,
        "normalize": values.boolean,
        "multiplier": values.real,
        "offset": values.offset,
    },
)
_form = values.choice(Form)
_filter = values.choice(("PLAYER", "ELITE", "LIVING"))
_ZONE = Section(
    "a zone",
    {
        "shape": lambda value: Form(_form(value)),
        "filter": lambda value: Filter[_filter(value)],
        **dict.fromkeys(("Target", "Target2", "FinalTarget", "FinalTarget2"), _strict_target),
        **dict.fromkeys(("radius", "borderRadius", "height", "pointRadius"), values.real),
        **dict.fromkeys(("x", "y", "z", "xBorder", "yBorder", "zBorder"), values.real),
        **dict.fromkeys(("pitchPreRotation", "yawPreRotation"), values.real),
        **dict.fromkeys(("pitchRotation", "yawRotation"), values.real),
        "ignoresSolidBlocks": values.boolean,
        "animationDuration": values.whole,
        **dict.fromkeys(OLD_TARGET_KEYS),
    },
)
_PARTICLE = Section(
    "a particle",
    {
        **dict.fromkeys(("particle", "moveToTarget")),
        **dict.fromkeys(("x", "y", "z", "speed"), values.real),
        **dict.fromkeys(("amount", "red", "green", "blue"), values.whole),
        **dict.fromkeys(("toRed", "toGreen", "toBlue"), values.whole),
        "RelativeVector": relative_vector,
    },
)
_MODIFIERS = {
    "runIfAliveIs": "is_alive",
    "runIfHasTagIs": "has_tags",
    "runIfDoesNotHaveTagIs": "does_not_have_tags",
    "runIfLocationIsAirIs": "location_is_air",
    "runIfIsOnFloorIs": "is_on_floor",
    "runIfIsStandingOnMaterialIs": "is_standing_on_material",
    "runIfTargetCountLowerThanIs": "target_count_lower_than",
    "runIfTargetCountGreaterThanIs": "target_count_greater_than",
    "runIfRandomChanceIs": "random_chance",
}
_CONDITIONS = Section(
    "conditions",
    {
        "Target": _strict_target,
        "conditionType": values.choice(("BLOCKING", "FILTERING")),
        **dict.fromkeys(("isAlive", "locationIsAir", "isOnFloor", *_MODIFIERS), values.boolean),
        **dict.fromkeys(("hasTags", "doesNotHaveTags"), values.each(values.text)),
        "isStandingOnMaterial": values.block,
        **dict.fromkeys(("targetCountLowerThan", "targetCountGreaterThan"), values.whole),
        "randomChance": values.real,
        "runIfConditionTypeIs": None,
    },
)
