"""Reads the `eliteScript` section of a file. Whatever cannot be read is noted and left out."""

import weakref
from collections.abc import Mapping
from typing import Any

import attrs

from mobwright.content.report import READ_DIFFERENTLY, shown
from mobwright.model.config.diagnostics import Severity
from mobwright.model.config.yaml_nodes import Entry, ListNode, Scalar
from mobwright.model.definitions.powers import ScriptPower
from mobwright.model.limits import MAX_CELLS_PER_ZONE
from mobwright.model.rules.triggers import Trigger
from mobwright.model.text import printable
from mobwright.model.world import names
from mobwright.scripting.actions import missiles, shows
from mobwright.scripting.elitescript import sections, specs, values
from mobwright.scripting.elitescript.actions import KINDS, Subject
from mobwright.scripting.elitescript.actions.places import WEATHERS
from mobwright.scripting.elitescript.sections import Section
from mobwright.scripting.elitescript.specs import Action, Cooldowns, Script
from mobwright.scripting.elitescript.values import Problem, Reading, UnreadableError, Value
from mobwright.scripting.zones.zone import TOO_LARGE

EVENTS = {
    "EliteMobSpawnEvent": Trigger.SPAWN,
    "EliteMobDamagedEvent": Trigger.DAMAGED,
    "EliteMobDamagedByPlayerEvent": Trigger.DAMAGED_BY_PLAYER,
    "EliteMobDamagedByEliteMobEvent": Trigger.DAMAGED_BY_ELITE,
    "PlayerDamagedByEliteMobEvent": Trigger.PLAYER_DAMAGED,
    "EliteMobEnterCombatEvent": Trigger.ENTER_COMBAT,
    "EliteMobExitCombatEvent": Trigger.EXIT_COMBAT,
    "EliteMobHealEvent": Trigger.HEAL,
    "EliteMobTargetPlayerEvent": Trigger.TARGET_CHANGED,
    "EliteMobDeathEvent": Trigger.DEATH,
    "ElitePhaseSwitchEvent": Trigger.PHASE_SWITCH,
    "ZoneEnterEvent": Trigger.ZONE_ENTER,
    "ZoneLeaveEvent": Trigger.ZONE_LEAVE,
}

_LONGEST_NAME = 64
_IDLE = "RUN_SCRIPT"
"""An action that lacks a required key becomes this one, which does nothing itself."""


@attrs.frozen
class ScriptFile:
    scripts: Mapping[str, Script]
    by_trigger: Mapping[Trigger, tuple[Script, ...]]
    problems: tuple[Problem, ...]
    bosses: tuple[tuple[str, int], ...]
    """The name and line of each boss file that it summons."""


_parsed: dict[int, ScriptFile] = {}


def parse(power: ScriptPower) -> ScriptFile:
    """Cached while the power exists. The key is its id, because hashing it walks every node."""
    if id(power) not in _parsed:
        _parsed[id(power)] = _read_file(power)
        weakref.finalize(power, _parsed.pop, id(power), None)
    return _parsed[id(power)]


def _read_file(power: ScriptPower) -> ScriptFile:
    reading = Reading(dict.fromkeys(entry.key for entry in power.scripts.entries))
    scripts = {entry.key: _script(entry, reading) for entry in power.scripts.entries}
    by_trigger = {
        trigger: listeners
        for trigger in EVENTS.values()
        if (listeners := tuple(each for each in scripts.values() if trigger in each.events))
    }
    return ScriptFile(scripts, by_trigger, tuple(reading.problems), tuple(reading.bosses))


def _script(entry: Entry, reading: Reading) -> Script:
    value = Value(entry.value, f"the script {shown(entry.key)}", reading)
    reading.target_types.clear()
    try:
        given = _SCRIPT.given(value)
    except UnreadableError as error:
        reading.give_up(error, "it does nothing")
        return Script(name=entry.key, line=entry.line)
    sections.require(given, "Actions", value, "it does nothing")
    script = Script(name=entry.key, line=entry.line, **_SCRIPT.read(given))
    for kind, line in reading.target_types:
        if kind in specs.OWN_ZONE and "Zone" not in given:
            message = f"{kind} selects nothing, since {value.key} has no 'Zone'"
            reading.warn("missing-key", line, message)
    return attrs.evolve(
        script,
        inherits=any(kind in specs.INHERITED for kind, _ in reading.target_types),
        actions=tuple(_sized(each, script, reading) for each in script.actions),
    )


def _sized(action: Action, script: Script, reading: Reading) -> Action:
    kind = KINDS.get(action.action)
    fills = kind and kind.subject is Subject.PLACES and action.target.target_type in specs.OWN_ZONE
    if not (fills and script.zone and script.zone.fewest_cells > MAX_CELLS_PER_ZONE):
        return action
    message = f"{action.action} is refused: its zone is {TOO_LARGE}"
    reading.problems.append(Problem("limit", action.line, message, severity=Severity.ERROR))
    return attrs.evolve(action, overfills=True)


def _action(value: Value) -> Action:
    given, line = _ACTION.given(value), value.node.line
    if "action" not in given:
        raise value.unreadable("has no 'action'", "missing-key")
    try:
        name = _action_name(given["action"])
    except UnreadableError as error:
        written = values.word(given["action"])
        value.reading.give_up(error, "the action is skipped")
        return Action(action=printable(written[:_LONGEST_NAME]), line=line)
    sections.gather_old_target(given, value)
    # The default would be a block that nobody asked for.
    needs = (*KINDS[name].needs, *(("material",) if "material" in given else ()))
    outcome = f"{name} does nothing"
    fields = _ACTION.read(given, dict.fromkeys(needs, outcome))
    if name in _SUBJECTS and fields.pop("s_value", None) is not None:
        fields |= _SUBJECTS[name].read({"sValue": given["sValue"]}, {"sValue": outcome})
    for key in needs:
        sections.require(given, key, value, outcome)
    complete = all(fields.get(sections.field_name(key), ()) != () for key in needs)
    action = Action(action=name if complete else _IDLE, line=line, **fields)
    _check_combinations(action, given, value.reading)
    return action


def _check_combinations(action: Action, given: Mapping[str, Value], reading: Reading) -> None:
    """Warns of keys that are each valid, but that together do not do what they seem to."""
    kind, target, name = KINDS[action.action], action.target.target_type, action.action
    has_place_only = target in specs.PLACES and action.target is not specs.NOTHING
    if kind.subject is Subject.ENTITIES and has_place_only:
        reading.warn("bad-value", action.line, f"{name} needs entities, and {target} has none")
    if kind.subject is not Subject.NOTHING and target is specs.TargetType.ACTION_TARGET:
        message = f"{target} means something only in conditions and relative vectors"
        reading.warn("bad-value", action.line, message)
    if name == "MODIFY_DAMAGE" and (action.wait.low > 0 or action.repeat_every.low > 0):
        reading.warn("bad-value", action.line, f"{name} comes too late if it waits or repeats")
    if name == "POTION_EFFECT" and "amplifier" not in given:
        message = f"{name} has no 'amplifier', which EliteMobs needs; write amplifier: 0"
        reading.warn(READ_DIFFERENTLY, action.line, message)


def _summoned_boss(value: Value) -> str:
    value.reading.bosses.append((values.text(value), value.node.line))
    return values.text(value)


def _summoned_type(value: Value) -> str:
    name = values.named("entity type", names.entity_types, any_case=True)(value)
    if name == "PLAYER":
        raise value.unreadable("cannot be summoned")
    return name


def _firework_colors(value: Value) -> tuple[tuple[str, ...], ...]:
    node, read = value.node, values.each(values.choice(missiles.FIREWORK_COLORS))
    if isinstance(node, ListNode) and node.items and isinstance(node.items[0], Scalar):
        value.differs("is not a list of lists, which EliteMobs needs; it counts as one effect")
        return (read(value),)
    return values.each(read)(value)


def _cooldowns(value: Value) -> Cooldowns:
    fields = _COOLDOWNS.read(_COOLDOWNS.given(value))
    return Cooldowns(**{f"{name}_ticks": ticks for name, ticks in fields.items()})


_action_name = values.choice(KINDS)
_event_name = values.choice(EVENTS)
_SUBJECTS = {
    "SUMMON_REINFORCEMENT": Section("an action", {"sValue": _summoned_boss}),
    "SUMMON_ENTITY": Section("an action", {"sValue": _summoned_type}),
}
"""The actions whose `sValue` is a name, and not just text."""
_ACTION = Section(
    "an action",
    {
        **dict.fromkeys(("action", *sections.OLD_TARGET_KEYS)),
        **dict.fromkeys(("Target", "FinalTarget"), sections.target),
        **dict.fromkeys(("wait", "repeatEvery", "times", "duration", "amplifier"), values.whole),
        **dict.fromkeys(("power", "time", "fadeIn", "fadeOut"), values.whole),
        **dict.fromkeys(("amount", "multiplier", "velocity", "scale"), values.real),
        **dict.fromkeys(("volume", "pitch"), values.real),
        **dict.fromkeys(("onlyRunOneScript", "debug", "bValue", "invulnerable"), values.boolean),
        **dict.fromkeys(("flicker", "withTrail"), values.boolean),
        **dict.fromkeys(("sValue", "title", "subtitle"), values.text),
        **dict.fromkeys(("scripts", "landingScripts"), values.each(values.script_name)),
        "Conditions": sections.conditions,
        "vValue": values.vector,
        "RelativeVector": sections.relative_vector,
        "potionEffectType": values.named("potion effect", names.potion_effects, any_case=True),
        "tags": values.each(values.text),
        "material": values.block,
        "fireworkEffects": _firework_colors,
        "fireworkEffectType": values.choice(missiles.FIREWORK_TYPES),
        "fireworkEffectTypes": values.each(values.choice(missiles.FIREWORK_TYPES)),
        "weather": values.choice(WEATHERS),
        "barColor": values.choice(shows.BAR_COLORS),
        "barStyle": values.choice(shows.BAR_STYLES),
        "particles": values.each(sections.particle),
    },
    exact=("Conditions",),
)
_COOLDOWNS = Section("cooldowns", dict.fromkeys(("local", "global"), values.whole))
_SCRIPT_READERS: dict[str, values.Reader[Any]] = {
    "Events": values.each(lambda value: EVENTS[_event_name(value)]),
    "Conditions": sections.conditions,
    "Zone": sections.zone,
    "Actions": values.each(_action),
    "Cooldowns": _cooldowns,
}
_SCRIPT = Section("a script", _SCRIPT_READERS, exact=_SCRIPT_READERS)
