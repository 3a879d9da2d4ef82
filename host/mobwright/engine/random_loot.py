"""The coins and the random items that any elite may leave each contributor."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from mobwright._core import RandomStream
from mobwright.engine import coins, procedural, special_loot
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemDefinition, ItemType, Scalability
from mobwright.model.definitions.loot import DropSharing
from mobwright.model.items.items import Item
from mobwright.model.limits import MAX_LEVEL
from mobwright.model.rules.events import Drop, Kill, KillShare
from mobwright.model.world.entities import CombatMode, Elite, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

T = TypeVar("T")

CONTRIBUTION = 0.1
BONUS_COINS = "bonus_coins.yml"
_DEFAULT_COIN_BONUS = 2.0


def contributed(share: KillShare) -> bool:
    return share.of_health >= CONTRIBUTION


def roll(engine: "Engine", kill: Kill, *, first: bool) -> Iterator[Drop]:
    """One roll for each contributor. In the `first`, `bonus_coins` replaces the usual coins."""
    elite, random = kill.elite, engine.clock.random("random loot")
    bonus = _coin_bonus(engine, elite) if first else None
    if bonus is not None:
        pay_bonus_coins(engine, kill, bonus)
    for share in kill.shares if elite.boss.drops_elite_mobs_loot else ():
        if not contributed(share):
            continue
        player, level = share.player, reward_level(engine, elite, share.player)
        if bonus is None:
            coins.shower(engine, player, elite, level, jitter(engine, random, level))
        if elite.boss.drops_random_loot and (item := _item(engine, elite, player, level)):
            definition = engine.content.items.get(item.file or "")
            needed = (definition.permission,) if definition and definition.permission else ()
            yield Drop(player, item, None, DropSharing.PARTY, needed)
        yield from _special(engine, elite, player, level)


def _special(engine: "Engine", elite: Elite, player: Player, level: int) -> Iterator[Drop]:
    random = engine.clock.random("special loot")
    if random.chance(special_loot.chance(engine, elite)) and (
        drawn := _weighted(random, special_loot.pool(engine), lambda entry: entry[1])
    ):
        needed = (drawn[0].permission,) if drawn[0].permission else ()
        yield Drop(player, engine.items.create(drawn[0], level), permissions=needed, at_feet=True)


def pay_bonus_coins(engine: "Engine", kill: Kill, multiplier: float) -> None:
    for share in kill.shares:
        if share.of_health > CONTRIBUTION:
            level = reward_level(engine, kill.elite, share.player)
            coins.shower(engine, share.player, kill.elite, level, level * multiplier)


def _coin_bonus(engine: "Engine", elite: Elite) -> float | None:
    for entry in elite.boss.powers if not elite.is_minion else ():
        if entry.power == BONUS_COINS and engine.bosses.on_difficulty(elite, entry.difficulty_ids):
            return _DEFAULT_COIN_BONUS if entry.argument is None else entry.argument
    return None


def reward_level(engine: "Engine", elite: Elite, player: Player) -> int:
    if (answer := engine.hooks.ask(hooks.reward_level, elite, player)) is not None:
        return min(max(answer, 1), MAX_LEVEL)
    scaled = elite.combat_mode is CombatMode.SCALED
    return engine.players.combat_level(player) if scaled else elite.level


def jitter(engine: "Engine", random: RandomStream, level: int) -> int:
    if random.chance(engine.item_settings.maximum_item_level / (10 * level)):
        return level + 1
    draw = random.fraction()
    return max(0, level - (draw < 0.1) - (draw < 0.5))


def item_chance(engine: "Engine", elite: Elite, level: int) -> float:
    settings = engine.item_settings
    base = (
        settings.regional_boss_non_unique_drop_rate
        if elite.is_regional
        else settings.flat_drop_rate_v3
    )
    return base + settings.level_increase_drop_rate_v2 * level


def _item(engine: "Engine", elite: Elite, player: Player, base_level: int) -> Item | None:
    settings, random = engine.item_settings, engine.clock.random("random loot")
    level = jitter(engine, random, base_level)
    if not random.chance(item_chance(engine, elite, level)):
        return None
    pools: list[tuple[Sequence[ItemDefinition] | None, float]] = [
        (pool, weight) for pool, weight in _custom_pools(engine, player, level) if pool
    ]
    if engine.procedural_settings.drop_procedurally_generated_items:
        pools.append((None, settings.procedural_item_drop_weight))
    chosen = _weighted(random, pools, lambda pool: pool[1])
    if chosen is None:
        return None
    if chosen[0] is None:
        return procedural.generate(engine, level)
    definition = _weighted(random, chosen[0], lambda item: item.drop_weight or 1)
    return engine.items.create(definition, level) if definition else None


def _custom_pools(
    engine: "Engine", player: Player, level: int
) -> Iterator[tuple[list[ItemDefinition], float]]:
    settings = engine.item_settings
    items = [
        item
        for item in (engine.content.items.values() if settings.do_elite_mobs_loot else ())
        if item.item_type in (ItemType.CUSTOM, ItemType.DROPPABLE)
        and engine.items.is_available(item)
        and (not item.permission or engine.players.has_permission(player, item.permission))
    ]

    def of(scalability: Scalability) -> Iterator[ItemDefinition]:
        return (it for it in items if it.scalability is scalability and it.drop_weight is None)

    yield [it for it in items if it.drop_weight], settings.weighed_item_drop_weight
    fixed = [it for it in of(Scalability.FIXED) if engine.items.own_level(it) == level]
    yield fixed, settings.fixed_item_drop_weight
    limited = [it for it in of(Scalability.LIMITED) if engine.items.own_level(it) < level]
    yield limited, settings.limited_item_drop_weight
    yield list(of(Scalability.SCALABLE)), settings.scalable_item_drop_weight


def _weighted(random: RandomStream, choices: Sequence[T], weigh: Callable[[T], float]) -> T | None:
    left = random.between(0, sum(map(weigh, choices)))
    for choice in choices:
        left -= weigh(choice)
        if left < 0:
            return choice
    return None
