"""What a player's food gives them. Hunger itself is the server's."""

from typing import NamedTuple

from mobwright.engine.base.context import Part
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.statuses import Statuses
from mobwright.hookspecs import players as hooks
from mobwright.model.items.food import Meal
from mobwright.model.world.entities import Player

_SATURATION_PER_HEALTH = 1.5
_FOODS_BY_SATURATION = {
    0.2: ("PUFFERFISH", "TROPICAL_FISH"),
    0.4: ("CAKE", "COD", "COOKIE", "GLOW_BERRIES", "SALMON", "SWEET_BERRIES"),
    0.6: ("DRIED_KELP", "POTATO"),
    0.8: ("ROTTEN_FLESH",),
    1.2: ("BEETROOT", "CHICKEN", "HONEY_BOTTLE", "MELON_SLICE", "MUTTON", "POISONOUS_POTATO"),
    1.8: ("BEEF", "PORKCHOP", "RABBIT"),
    2.4: ("APPLE", "CHORUS_FRUIT"),
    3.2: ("SPIDER_EYE",),
    3.6: ("CARROT",),
    4.8: ("PUMPKIN_PIE",),
    6.0: ("BAKED_POTATO", "BREAD", "COOKED_COD", "COOKED_RABBIT"),
    7.2: ("BEETROOT_SOUP", "COOKED_CHICKEN", "MUSHROOM_STEW", "SUSPICIOUS_STEW"),
    9.6: ("COOKED_MUTTON", "COOKED_SALMON", "ENCHANTED_GOLDEN_APPLE", "GOLDEN_APPLE"),
    12.0: ("RABBIT_STEW",),
    12.8: ("COOKED_BEEF", "COOKED_PORKCHOP"),
    14.4: ("GOLDEN_CARROT",),
}
_SATURATION = {food: points for points, foods in _FOODS_BY_SATURATION.items() for food in foods}
"""A cake's is that of one slice."""


class _Effect(NamedTuple):
    name: str
    ticks: int
    amplifier: int = 0
    chance: float = 1.0


_EFFECTS = {
    "CHICKEN": (_Effect("HUNGER", 600, chance=0.3),),
    "ENCHANTED_GOLDEN_APPLE": (
        _Effect("REGENERATION", 400, 1),
        _Effect("ABSORPTION", 2400, 3),
        _Effect("RESISTANCE", 6000),
        _Effect("FIRE_RESISTANCE", 6000),
    ),
    "GOLDEN_APPLE": (_Effect("REGENERATION", 100, 1), _Effect("ABSORPTION", 2400)),
    "POISONOUS_POTATO": (_Effect("POISON", 100, chance=0.6),),
    "PUFFERFISH": (_Effect("POISON", 1200, 1), _Effect("HUNGER", 300, 2), _Effect("NAUSEA", 300)),
    "ROTTEN_FLESH": (_Effect("HUNGER", 600, chance=0.8),),
    "SPIDER_EYE": (_Effect("POISON", 100),),
}
_CURES = {"HONEY_BOTTLE": "POISON"}


class Food(Part):
    _statuses: Statuses
    _combat: Combat

    def eat(self, player: Player, food: str) -> None:
        saturation = _SATURATION.get(food, 0.0)
        health = saturation / _SATURATION_PER_HEALTH
        meal = Meal(amount=health, player=player, food=food, saturation=saturation)
        if self._hooks.offer(hooks.before_meal, meal):
            self._combat.heal(player, meal.amount)
        for effect in _EFFECTS.get(food, ()):
            if self._clock.random("food").chance(effect.chance):
                self._statuses.apply_potion(player, effect.name, effect.ticks, effect.amplifier)
        if food in _CURES:
            self._statuses.clear(player, _CURES[food])
