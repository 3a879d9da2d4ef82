"""Events made at random from their classes' fields: mostly plausible, and sometimes not."""

import collections.abc
import enum
import random
import types
import typing

import attrs

from mobwright.bridge.codec import EVENTS, name_of
from tests.bridge.adapter import ANA

BEN = "0b1f6c1e-0000-4000-8000-000000000002"

_WORDS = {
    ("player", "by", "owner"): (ANA, ANA, BEN),
    ("name",): ("ana", "ben", "&cBig {0} %s"),
    ("world",): ("plain", "plain", "plain", "guild_hall"),
    ("material", "palette", "wool", "food"): (
        *("STONE", "COAL_ORE", "WHEAT", "OAK_LOG", "CACTUS", "IRON_BLOCK", "LAVA", "WATER", "AIR"),
        *("IRON_SWORD", "IRON_PICKAXE", "BOW", "CROSSBOW", "TRIDENT", "MACE", "IRON_SPEAR"),
        *("SHIELD", "IRON_BOOTS", "BREAD", "BONE", "COD"),
    ),
    ("entity_type",): ("ZOMBIE", "SKELETON", "WOLF", "SHEEP", "CREEPER", "ENDER_DRAGON", "ARROW"),
    ("enchantments",): (
        *("SHARPNESS", "FORTUNE", "KNOCKBACK", "PROTECTION", "POWER", "PUNCH", "THORNS"),
        *("FIRE_ASPECT", "SWEEPING_EDGE", "FEATHER_FALLING", "elitemobs:lightning"),
    ),
    ("effect",): ("SPEED", "POISON", "REGENERATION", "HEALTH_BOOST", "INSTANT_DAMAGE"),
    ("weapon_type",): ("STAVES", "WANDS"),
    ("weather",): ("CLEAR", "RAIN", "THUNDER"),
    ("line",): ("em", "em go hall", "em go plain", "em spawn boss training_golem", "stats"),
}
_ODD_WORDS = ("", "nowhere", "minecraft:stone", "é\0\n", "\ud83d", "x" * 300, ANA, "e1")
_ODD_NUMBERS = (0, -1, -7, 255, 10_001, 29_999_000, -30_000_000, 2**31, -(2**31), 2**53, 10**400)
_ODD_FLOATS = (*_ODD_NUMBERS, 1e-320, 3.4e38, -3.4e38, 1e308, float("inf"))


class Untidy:
    def __init__(self, seed, oddness):
        self.entities = [ANA, BEN]
        self.random = random.Random(seed)
        self.words = {field: list(words) for fields, words in _WORDS.items() for field in fields}
        self._oddness = oddness
        self._seq = 0

    def event(self, cls=None):
        cls = cls or self.random.choice(EVENTS)
        event = {"type": name_of(cls), **self._value(cls, "")}
        if event["type"] in ("block_broken", "block_placed", "fish_caught") or self._is_odd():
            self._seq += 1
            event["seq"] = self._seq
        return event

    def _is_odd(self):
        return self.random.random() < self._oddness

    def _value(self, kind, name):
        choice, parts = self.random.choice, typing.get_args(kind)
        origin = typing.get_origin(kind)
        if origin is types.UnionType:
            return self._value(choice(parts), name)
        if origin is collections.abc.Mapping:
            return {self._value(str, name): self._value(int, name) for _ in range(choice((0, 2)))}
        if origin in (tuple, frozenset):
            many = parts[:1] * choice((0, 1, 2)) if parts[-1] is ... or len(parts) == 1 else parts
            return [self._value(part, name) for part in many]
        if attrs.has(kind):
            return {
                field.name: self._value(field.type, field.name)
                for field in attrs.fields(kind)
                if field.default is attrs.NOTHING or self.random.random() < 0.6
            }
        return self._scalar(kind, name)

    def _scalar(self, kind, name):
        choice, odd = self.random.choice, self._is_odd()
        if kind is str:
            return choice(_ODD_WORDS if odd else self.words.get(name) or self.entities[-6:])
        if kind is int:
            return choice(_ODD_NUMBERS) if odd else choice((1, 1, 2, 3, 5, 30))
        if kind is float:
            usual = self.random.uniform(-2, 4) + (64 if name == "y" else 0)
            return choice(_ODD_FLOATS) if odd else usual
        if kind is bool:
            return self.random.random() < 0.5
        return choice(list(kind)).value if issubclass(kind, enum.Enum) else None
