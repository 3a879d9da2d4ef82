"""Rolling a kill's items, and handing out what came up."""

from collections.abc import Iterator, Sequence

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.anti_exploit import AntiExploit
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.loot.random_drops import RandomDrops, contributed
from mobwright.engine.persistence.profiles import Profiles
from mobwright.engine.world.matches import MatchIndex
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemDefinition, ItemType
from mobwright.model.definitions.loot import DropSharing, LootEntry
from mobwright.model.items import gear
from mobwright.model.items.items import Item
from mobwright.model.rules.events import Drop, Drops, Kill
from mobwright.model.world.entities import Elite, Player


class Loot(Part):
    _queries: Queries
    _profiles: Profiles
    _match_index: MatchIndex
    _economy: Economy
    _item_factory: ItemFactory
    _random_drops: RandomDrops
    _anti_exploit: AntiExploit

    def earns(self, elite: Elite, player: Player) -> bool:
        """Whether the elite may pay them anything."""
        barred = player.npc or player.id in elite.excluded or self._anti_exploit.is_flagged(elite)
        return not barred and self._profiles.is_loaded(player)

    def pay(self, kill: Kill, damagers: Sequence[Player]) -> None:
        entries = kill.elite.boss.unique_loot_list
        rolls = [(share.player, entry) for share in kill.shares for entry in entries]
        if trinkets := [entry for entry in entries if self._is_trinket(entry)]:
            rolls += [(it, entry) for it in self._companions(kill, damagers) for entry in trinkets]
        if not kill.shares and not rolls:
            return
        listed = [drop for player, entry in rolls for drop in self._roll(kill, player, entry)]
        event = Drops(kill=kill, drops=[*listed, *self._random_drops.roll(kill, first=True)])
        if self._hooks.offer(hooks.roll_drops, event):
            self._hand_out(kill, event.drops)

    def pay_again(self, kill: Kill, times: int) -> None:
        """More rolls for coins and a random item."""
        rolled = [drop for _ in range(times) for drop in self._random_drops.roll(kill, first=False)]
        if rolled:
            self._hand_out(kill, rolled)

    def _hand_out(self, kill: Kill, rolled: list[Drop]) -> None:
        event = Drops(kill=kill, drops=rolled)
        if not self._hooks.offer(hooks.before_drops, event):
            return
        to_inventory = self._context.item_settings.put_loot_directly_into_player_inventory
        on_ground = not to_inventory or self._is_in_foreign_instance(kill)
        for drop in event.drops:
            taken = self._hooks.ask(hooks.route_drop, kill, drop)
            if not taken and self._holds(drop.player, drop.permissions):
                place = drop.player.location if drop.at_feet else kill.location
                self._item_factory.grant(drop.player, drop.item, place if on_ground else None)

    def _is_in_foreign_instance(self, kill: Kill) -> bool:
        """One that another plugin runs, where all loot is personal."""
        match = self._match_index.in_world(kill.elite.world)
        return match is not None and match.managed and match.dungeon is None

    def _companions(self, kill: Kill, damagers: Sequence[Player]) -> list[Player]:
        """The damagers' nearby party members who dealt no damage."""
        near = (it for each in damagers for it in self._queries.nearby_party(each, kill.location))
        fought = [share.player for share in kill.shares]
        return [it for it in dict.fromkeys(near) if it not in fought and self.earns(kill.elite, it)]

    def _is_trinket(self, entry: LootEntry) -> bool:
        """A custom item that is not equipment, such as one for a quest."""
        definition = self._context.content.items.get(entry.item or "")
        return definition is not None and not _is_equipment(definition)

    def _holds(self, player: Player, permissions: Sequence[str]) -> bool:
        return all(self._queries.has_permission(player, each) for each in permissions)

    def may_roll(self, player: Player, entry: LootEntry) -> bool:
        """Whether this is an ordinary entry, and all but its chance lets the player have it."""
        item = self._context.content.items.get(entry.item or "")
        if item and (
            item.item_type is ItemType.CLASS_LOOT or not self._item_factory.is_available(item)
        ):
            return False
        return (
            entry.amount > 0
            and self._queries.on_difficulty(player, entry.difficulty_ids)
            and self._holds(player, entry.permissions(item))
        )

    def _roll(self, kill: Kill, player: Player, entry: LootEntry) -> Iterator[Drop]:
        if not (self.may_roll(player, entry) and self._clock.random("loot").chance(entry.chance)):
            return
        if definition := self._context.content.items.get(entry.item or ""):
            sharing, permissions = _sharing(entry, definition), entry.permissions(definition)
            for _ in range(entry.amount):
                item = self._item_factory.create(definition, kill.elite.level)
                yield Drop(player, item, entry, sharing, permissions)
        elif entry.material and entry.amount:
            yield Drop(player, Item(entry.material, entry.amount), entry)
        elif entry.command:
            for _ in range(entry.amount):
                self._display.command(entry.command.replace("%player%", player.name))
        elif entry.coins:
            self._economy.pay(player, entry.coins, kill.elite)

    def audience(self, kill: Kill, player: Player) -> Sequence[Player]:
        if not self._hooks.heard(hooks.route_drop):
            return (player,)
        contributors = [share.player for share in kill.shares if contributed(share)]
        match = self._match_index.in_world(kill.elite.world)
        if match and match.dungeon:
            return contributors or (player,)
        if self._is_in_foreign_instance(kill):
            return (player,)
        party = self._queries.nearby_party(player, kill.location)
        return [each for each in contributors if each in party] or (player,)


def _is_equipment(definition: ItemDefinition) -> bool:
    return gear.is_equipment(Item(definition.material, weapon_type=definition.weapon_type))


def _sharing(entry: LootEntry, definition: ItemDefinition) -> DropSharing:
    if not _is_equipment(definition):
        return DropSharing.PERSONAL
    return DropSharing.PARTY if entry.difficulty_ids is None else DropSharing.DUNGEON
