"""Rolling a kill's items, and handing out what came up."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mobwright.engine import coins, random_loot
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemDefinition, ItemType
from mobwright.model.definitions.loot import DropSharing, LootEntry
from mobwright.model.items import gear
from mobwright.model.items.items import Item
from mobwright.model.rules.events import Drop, Drops, Kill
from mobwright.model.world.entities import Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def pay(engine: "Engine", kill: Kill, damagers: Sequence[Player]) -> None:
    entries = kill.elite.boss.unique_loot_list
    rolls = [(share.player, entry) for share in kill.shares for entry in entries]
    if trinkets := [entry for entry in entries if _is_trinket(engine, entry)]:
        rolls += [(it, entry) for it in _companions(engine, kill, damagers) for entry in trinkets]
    if not kill.shares and not rolls:
        return
    listed = [drop for player, entry in rolls for drop in _roll(engine, kill, player, entry)]
    event = Drops(kill=kill, drops=[*listed, *random_loot.roll(engine, kill, first=True)])
    if engine.hooks.offer(hooks.roll_drops, event):
        _hand_out(engine, kill, event.drops)


def pay_again(engine: "Engine", kill: Kill, times: int) -> None:
    """More rolls for coins and a random item."""
    rolled = [drop for _ in range(times) for drop in random_loot.roll(engine, kill, first=False)]
    if rolled:
        _hand_out(engine, kill, rolled)


def _hand_out(engine: "Engine", kill: Kill, rolled: list[Drop]) -> None:
    event = Drops(kill=kill, drops=rolled)
    if not engine.hooks.offer(hooks.before_drops, event):
        return
    to_inventory = engine.item_settings.put_loot_directly_into_player_inventory
    on_ground = not to_inventory or _is_in_foreign_instance(engine, kill)
    for drop in event.drops:
        taken = engine.hooks.ask(hooks.route_drop, kill, drop)
        if not taken and _holds(engine, drop.player, drop.permissions):
            place = drop.player.location if drop.at_feet else kill.location
            engine.items.grant(drop.player, drop.item, place if on_ground else None)


def _is_in_foreign_instance(engine: "Engine", kill: Kill) -> bool:
    """One that another plugin runs, where all loot is personal."""
    match = engine.matches.in_world(kill.elite.world)
    return match is not None and match.managed and match.dungeon is None


def _companions(engine: "Engine", kill: Kill, damagers: Sequence[Player]) -> list[Player]:
    """The damagers' nearby party members who dealt no damage."""
    near = (it for each in damagers for it in engine.matches.nearby_party(each, kill.location))
    fought = [share.player for share in kill.shares]
    return [
        it for it in dict.fromkeys(near) if it not in fought and engine.kills.earns(kill.elite, it)
    ]


def _is_trinket(engine: "Engine", entry: LootEntry) -> bool:
    """A custom item that is not equipment, such as one for a quest."""
    definition = engine.content.items.get(entry.item or "")
    return definition is not None and not _is_equipment(definition)


def _is_equipment(definition: ItemDefinition) -> bool:
    return gear.is_equipment(Item(definition.material, weapon_type=definition.weapon_type))


def _holds(engine: "Engine", player: Player, permissions: Sequence[str]) -> bool:
    return all(engine.players.has_permission(player, each) for each in permissions)


def may_roll(engine: "Engine", player: Player, entry: LootEntry) -> bool:
    """Whether this is an ordinary entry, and all but its chance lets the player have it."""
    item = engine.content.items.get(entry.item or "")
    if item and (item.item_type is ItemType.CLASS_LOOT or not engine.items.is_available(item)):
        return False
    return (
        entry.amount > 0
        and engine.bosses.on_difficulty(player, entry.difficulty_ids)
        and _holds(engine, player, entry.permissions(item))
    )


def _roll(engine: "Engine", kill: Kill, player: Player, entry: LootEntry) -> Iterator[Drop]:
    if not (may_roll(engine, player, entry) and engine.clock.random("loot").chance(entry.chance)):
        return
    if definition := engine.content.items.get(entry.item or ""):
        sharing, permissions = _sharing(entry, definition), entry.permissions(definition)
        for _ in range(entry.amount):
            item = engine.items.create(definition, kill.elite.level)
            yield Drop(player, item, entry, sharing, permissions)
    elif entry.material and entry.amount:
        yield Drop(player, Item(entry.material, entry.amount), entry)
    elif entry.command:
        for _ in range(entry.amount):
            engine.display.command(entry.command.replace("%player%", player.name))
    elif entry.coins:
        coins.pay(engine, player, entry.coins, kill.elite)


def _sharing(entry: LootEntry, definition: ItemDefinition) -> DropSharing:
    if not _is_equipment(definition):
        return DropSharing.PERSONAL
    return DropSharing.PARTY if entry.difficulty_ids is None else DropSharing.DUNGEON


def audience(engine: "Engine", kill: Kill, player: Player) -> Sequence[Player]:
    if not engine.hooks.heard(hooks.route_drop):
        return (player,)
    contributors = engine.items.contributors(kill)
    match = engine.matches.in_world(kill.elite.world)
    if match and match.dungeon:
        return contributors or (player,)
    if _is_in_foreign_instance(engine, kill):
        return (player,)
    party = engine.matches.nearby_party(player, kill.location)
    return [each for each in contributors if each in party] or (player,)
