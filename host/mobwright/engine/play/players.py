"""A player's levels, gear, health, food and XP."""

import math
from collections.abc import Callable
from typing import NamedTuple

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.pipeline import Pipeline
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.loot.on_hit import ItemEffects
from mobwright.engine.world.index import World
from mobwright.engine.world.movement import Bodies
from mobwright.hookspecs import parties, rewards
from mobwright.hookspecs import players as hooks
from mobwright.model.items.food import Meal
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.protocol.effects import HealthSet, XpGained
from mobwright.model.rules.events import HealthPool, XpGain
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import PLAYER_HEALTH, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import Stat

_REGENERATION_TICKS = 80
_NETHERITE_KNOCKBACK_RESISTANCE = 0.1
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
_CURES = {"HONEY_BOTTLE": "POISON"}


class Players(Part):
    _queries: Queries
    _world: World
    _bodies: Bodies
    _statuses: Statuses
    _pipeline: Pipeline
    _environment: Environment
    _combat: Combat
    _item_effects: ItemEffects

    def changed_world(self, player: Player) -> None:
        self.refresh(player)
        self._hooks.tell(hooks.after_world_change, player)

    def tick(self) -> None:
        regenerates = self._clock.tick % _REGENERATION_TICKS == 0
        for player in self._world.players():
            if regenerates:
                self._combat.heal(player, 1, natural=True)
            self._environment.touch_blocks(player)

    def skill_level(self, player: Player, skill: Skill) -> int:
        return self._queries.skill_level(player, skill)

    def combat_level(self, player: Player) -> int:
        return self._queries.combat_level(player)

    def has_permission(self, player: Player, permission: str, *, perk: bool = False) -> bool:
        return self._queries.has_permission(player, permission, perk=perk)

    def refresh(self, player: Player) -> None:
        """Full health stays full, and a change of reserve keeps the percentage."""
        old_reserve = player.base_stats[Stat.MAX_HEALTH] - player.guarded_health
        self._count_gear(player)
        self._item_effects.gear_changed(player)
        pool = HealthPool(player, bonus_points=player.base_health - PLAYER_HEALTH)
        self._hooks.tell(hooks.before_max_health, pool)
        player.skill_health = max(1.0, PLAYER_HEALTH + pool.skill_points)
        player.guarded_health = max(1.0, player.skill_health + pool.bonus_points)
        netherite = sum(piece.material.startswith("NETHERITE_") for piece in player.gear.armor)
        player.base_stats[Stat.KNOCKBACK_RESISTANCE] = _NETHERITE_KNOCKBACK_RESISTANCE * netherite
        player.base_stats[Stat.MAX_HEALTH] = player.guarded_health + pool.reserve_points
        share = player.health / player.max_health
        self._statuses.recompute(player)
        keeps_share = share >= 1 or not math.isclose(old_reserve, pool.reserve_points, abs_tol=1e-6)
        if keeps_share and player.health != min(share, 1) * player.max_health:
            self._fill(player, min(share, 1))
        self._hooks.tell(hooks.after_player_refresh, player)

    def _count_gear(self, player: Player) -> None:
        """An item that they may not use counts as a plain one."""
        gear = ungated = Equipment(
            *(self._effective_item(player, player.equipment[s]) for s in Slot)
        )
        for slot in Slot:
            item = player.equipment[slot]
            if item and self._hooks.ask(hooks.is_gear_usable, player, item) is False:
                gear = gear.with_item(slot, Item(item.material))
        player.gear, player.ungated_gear = gear, None if gear is ungated else ungated

    def _effective_item(self, player: Player, item: Item | None) -> Item | None:
        if item is None:
            return None
        cap = self._hooks.ask(parties.gear_level_cap, player)
        if cap is not None and item.level is not None and item.level > cap:
            item = attrs.evolve(item, level=cap)
        return attrs.evolve(item, enchantments={}, effects=()) if item.worn_out else item

    def revive(self, player: Player, at: Location) -> None:
        if player.present and player.dead:
            player.dead, player.immune_until_tick = False, 0
            self._fill(player)
            self.refresh(player)
            self._bodies.teleport(player, at)
            self._hooks.tell(hooks.after_respawn, player)

    def keep_share(self, player: Player, share: float) -> None:
        if 0 < share < 1:
            self._fill(player, share)

    def _fill(self, player: Player, share: float = 1.0) -> None:
        player.health = player.max_health * share
        self._emit(HealthSet(player.id, player.health, player.max_health))

    def award_xp(self, gain: XpGain, bank: Callable[[int], tuple[int, int]]) -> int:
        gain.working = self._pipeline.given(gain.amount)
        if not self._hooks.offer(rewards.before_xp_gain, gain) or gain.amount < 1:
            return 0
        gain.amount = amount = math.floor(gain.amount)
        before, level = bank(amount)
        player, track, skill = gain.player, gain.track, gain.skill
        lines = tuple(gain.working or ())
        self._emit(XpGained(player.id, track, skill, amount, level, level - before, lines))
        self._hooks.tell(rewards.after_xp_gain, gain)
        if level > before:
            self.refresh(player)
            self._hooks.tell(rewards.after_level_up, player, track, skill, level)
        return amount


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


class Food(Part):
    """The health and effects that a food gives. The server keeps track of hunger."""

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
