"""Invents a member's arguments from its annotations, as Lua source for any_arguments.lua.

A value is a Lua expression, or a list or dict of values, which stands for a table.
"""

import enum
import types
import typing

import attrs

from mobwright.model.world.entities import Entity
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.lua.wire import Callback
from mobwright.scripting.zones.figures import Figures, Form

ODD_NUMBERS = [
    *("0/0", "1/0", "-1/0", "0", "-0.0", "-1", "0.5", "1e308", "-1e308", "1e200", "1e154", "1e18"),
    *("5e-324", "1e-300", "1e-17", "2^31", "-2^31", "2^53", "2^63", "3e7", "-3e7", "29999000"),
    *("1e9", "1e5", "256", "'nan'", "'inf'", "'1e999'", "'1_0'", "'0x10'", "'1~1e308'", "'nan~1'"),
]
ODD_STRINGS = [
    *("''", "' '", r"'\0'", r"'\255\254'", r"'a\nb'", "'%s{0}$x&'", "'§'", "'../x'", "'٣'", "'²'"),
    *("('x'):rep(300)", "('9'):rep(5000)", "('x'):rep(20000)", "'__class__'", "'PLAYER'", "'AIR'"),
    *("'1,2'", "'nan,0,0'", "'1e308,1e308,1e308'", "'world,inf,0,0'", "'minecraft:'", "'ß'"),
]
ENTITIES = ["boss", "player", "pig()", "minion()", "shot('fireball')", "plain(player)"]
DEAD = ["gone(pig())", "killed(pig())", "killed(minion())", "gone(minion())", "gone(shot('tnt'))"]
ODD_OTHERS = [
    *("nil", "true", "false", "print", "function() end", "coroutine.create(print)", "{}", "{ {} }"),
    *("nested(5)", "nested(40)", "cyclic(1)", "cyclic('direction')", "cyclic('current_location')"),
    *("context", "context.event", "world", "zone()", "way()", "nugget()", "em", "{ [0.5] = 1 }"),
    *("{ uuid = {} }", "{ uuid = player.uuid }", "{ [1/0] = 1, [true] = 2, [{}] = 3 }"),
    *("{ x = 0/0 }", "{ x = 1e308, y = -1e308, z = 1e308 }", "{ 1e308, 1e308 }", "{ world = 5 }"),
    *("{ world = 'nowhere' }", "{ x = 5e-324 }", "{ x = 1, y = 64, yaw = 1e308, pitch = -1e308 }"),
    "setmetatable({}, { __index = function() return 0/0 end })",
    "setmetatable({}, { __index = function() error('no') end })",
    *ENTITIES,
    *DEAD,
]
WORDS = {
    "file": ["minion"],
    "particle": ["FLAME", "DUST", "HAPPY_VILLAGER", "DUST_COLOR_TRANSITION"],
    "filter": ["players", "all", "living", "elites"],
    "mode": ["full", "border"],
    "phase": ["CIRCLING", "HOVER"],
    "cause": ["DROWNING", "ENTITY_ATTACK"],
    "weather": ["RAIN"],
    "place": ["RAIN"],
    "fluid": ["ALWAYS", "NEVER"],
}
LIKELY_NAMES = ("FIREBALL", "ARROW", "TNT", "ZOMBIE", "STONE", "LAVA", "BOW", "LEVITATION", "SPEED")


def source(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {source(it)}" for key, it in value.items()) + " }"
    return "{ " + ", ".join(map(source, value)) + " }" if isinstance(value, list) else value


class Inventor:
    def __init__(self, random):
        self._random = random
        self._pick = random.choice
        self._takes_handles = False

    def arguments(self, parameters, number):
        """The first call is plausible. Most others have one bad value, and so get past the rest."""
        self._takes_handles = any(name == "spec" for name, _ in parameters)
        values = [self._plausible(annotation, name) for name, annotation in parameters]
        if number % 6 == 5:
            return [self._odd() for _ in range(self._random.randint(0, len(values) + 2))]
        for _ in range(self._pick((1, 1, 1, 2, 3)) if number and values else 0):
            self._spoil(values)
        return values

    def _odd(self):
        return self._pick(self._pick((ODD_NUMBERS, ODD_STRINGS, ODD_OTHERS, ODD_OTHERS)))

    def _spoil(self, table):
        key = self._pick(list(table) if isinstance(table, dict) else range(len(table)))
        value = table[key]
        if not isinstance(value, str) and value and self._random.random() < 0.8:
            self._spoil(value)
        elif isinstance(value, str) and value[-1].isdigit() and self._random.random() < 0.8:
            table[key] = self._pick(ODD_NUMBERS)
        else:
            table[key] = self._odd()

    def _plausible(self, annotation, name):
        origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
        if origin in (types.UnionType, typing.Union):
            return self._plausible(self._pick([it for it in parts if it is not type(None)]), name)
        if origin is list:
            return [self._plausible(parts[0], name) for _ in range(self._random.randint(1, 2))]
        if origin is typing.Annotated:
            known = sorted(parts[1].known().current)
            likely = [each for each in LIKELY_NAMES if each in known]
            return repr(self._pick(self._pick((known, likely or known))))
        if annotation in (typing.Any, object):
            return self._section(name)
        return self._of_class(annotation, name)

    def _of_class(self, cls, name):
        simple = {
            bool: lambda: self._pick(("true", "false")),
            int: lambda: self._number(name, ("1", "2", "5", "20")),
            float: lambda: self._number(name, ("0.5", "1", "2", "4")),
            str: lambda: repr(self._pick(WORDS.get(name, ["word"]))),
            Callback: lambda: "function() end",
            Location: self._place,
            Vec: lambda: {axis: self._pick(("0", "0.5", "-1")) for axis in "xyz"},
        }
        if cls in simple:
            return simple[cls]()
        if issubclass(cls, Entity):
            return self._pick(ENTITIES)
        if issubclass(cls, enum.Enum):
            return repr(self._pick(list(cls.__members__)))
        hints = typing.get_type_hints(cls, include_extras=True)
        return {
            field.name.rstrip("_"): self._plausible(hints[field.name], field.name)
            for field in attrs.fields(cls)
            if field.default is attrs.NOTHING or self._random.random() < 0.6
        }

    def _number(self, name, choices):
        return self._pick(("64", "65", *choices) if name == "y" else choices)

    def _place(self):
        place = {key: self._pick(("0.5", "2", "-3")) for key in ("x", "z", "yaw", "pitch")}
        return place | {"y": self._pick(("64", "66")), "world": "world.name"}

    def _section(self, name):
        """For a parameter that takes any table, and reads it by itself."""
        zone = self._zone()
        return self._pick(
            {
                "zone": ["zone()" if self._takes_handles else zone],
                "zone_or_location": [zone, self._place()],
                "targets": [
                    "zone():full_target()",
                    "script:target({ targetType = 'ALL_PLAYERS' })",
                ],
                "vector": ["way()", self._of_class(Vec, name)],
                "nuggets": ["nugget()"],
                "specs": [[{"particle": "'DUST'", "amount": "2", "x": "1", "red": "9"}]],
                "spec": [self._target() | self._script_zone() | self._relative_vector()],
            }.get(name, ["'word'", "1"])
        )

    def _sizes(self):
        names = [it.name for it in attrs.fields(Figures) if it.type in (int, float)]
        return {name: self._pick(("1", "3")) for name in names if self._random.random() < 0.7}

    def _zone(self):
        ends = {key: self._place() for key in ("origin", "destination", "destination_end")}
        solid = {"ignores_solid_blocks": self._pick(("true", "false"))}
        return {"kind": repr(self._pick(list(Form)).value), **self._sizes(), **ends, **solid}

    def _target(self):
        kind = self._pick(("SELF", "NEARBY_PLAYERS", "DIRECT_TARGET", "ZONE_FULL", "LOCATION"))
        place = {"location": "'same_as_boss,1,64,1'", "offset": "'0,1,0'"}
        return {"targetType": repr(kind), "range": "9", "coverage": "0.5", **place}

    def _script_zone(self):
        sizes = {name.replace("_", ""): size for name, size in self._sizes().items()}
        ends = {key: self._target() for key in ("Target", "Target2", "FinalTarget")}
        return {"shape": repr(self._pick(list(Form)).value), **sizes, **ends}

    def _relative_vector(self):
        ends = {key: self._target() for key in ("SourceTarget", "DestinationTarget")}
        return {"multiplier": "2", "normalize": "true", **ends}


def parameters_of(member):
    return [(each.name, each.annotation) for each in member.parameters]
