"""Rolling a kill's items, and handing out what came up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mobwright.engine import coins, playable, random_loot
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemType
from mobwright.model.definitions.loot import LootEntry
from mobwright.model.entities import Player
from mobwright.model.events import Drop, Drops, Kill
from mobwright.model.items import Item

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def pay(engine: "Engine", kill: Kill) -> None:
    if not kill.shares:
        return
    for gap in playable.gaps_in_rewards(engine.content, kill.elite.boss):
        engine.display.unsupported(gap.what)
    listed = [
        Drop(share.player, item, entry)
        for share in kill.shares
        for entry in kill.elite.boss.unique_loot_list
        for item in _roll(engine, kill, share.player, entry)
    ]
    _hand_out(engine, kill, [*listed, *random_loot.roll(engine, kill, first=True)])


def pay_again(engine: "Engine", kill: Kill, times: int) -> None:
    """More rolls for coins and a random item."""
    rolled = [drop for _ in range(times) for drop in random_loot.roll(engine, kill, first=False)]
    if rolled:
        _hand_out(engine, kill, rolled)


def _hand_out(engine: "Engine", kill: Kill, rolled: list[Drop]) -> None:
    event = Drops(kill=kill, drops=rolled)
    if not engine.hooks.offer(hooks.before_drops, event):
        return
    on_ground = not engine.item_settings.put_loot_directly_into_player_inventory
    for drop in event.drops:
        if not engine.hooks.ask(hooks.route_drop, kill, drop):
            engine.items.grant(drop.player, drop.item, kill.location if on_ground else None)


def _roll(engine: "Engine", kill: Kill, player: Player, entry: LootEntry) -> Iterator[Item]:
    definition = engine.content.items.get(entry.item or "")
    if definition and definition.item_type is ItemType.CLASS_LOOT:
        return
    needed = [None if entry.material else entry.permission, definition and definition.permission]
    if not (
        entry.amount > 0
        and engine.bosses.on_difficulty(player, entry.difficulty_ids)
        and all(engine.players.has_permission(player, each) for each in needed if each)
        and engine.clock.random("loot").chance(entry.chance)
    ):
        return
    if definition:
        yield from (engine.items.create(definition, kill.elite.level) for _ in range(entry.amount))
    elif entry.material:
        yield Item(entry.material, entry.amount)
    elif entry.command:
        for _ in range(entry.amount):
            engine.display.command(entry.command.replace("%player%", player.name))
    elif entry.coins:
        coins.pay(engine, player, entry.coins, kill.elite)
