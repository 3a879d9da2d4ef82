"""The items, loot and coins that plugins and scripts ask for."""

from collections.abc import Sequence

from mobwright._core import RandomStream
from mobwright.engine.base.context import Part
from mobwright.engine.base.settings import Hunter
from mobwright.engine.loot.drops import Loot
from mobwright.engine.loot.economy import Economy
from mobwright.engine.loot.item_factory import ItemFactory
from mobwright.engine.loot.kills import Kills
from mobwright.engine.loot.random_drops import RandomDrops, contributed
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.items.enchantments import ELITE
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import MAX_AMOUNT, finite
from mobwright.model.protocol.effects import EquipmentSet, ItemWorn
from mobwright.model.rules.events import Kill
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location


class Items(Part):
    _economy: Economy
    _item_factory: ItemFactory
    _random_drops: RandomDrops
    _loot: Loot
    _kills: Kills

    def create(self, definition: ItemDefinition, level: int) -> Item:
        return self._item_factory.create(definition, level)

    def is_available(self, definition: ItemDefinition) -> bool:
        return self._item_factory.is_available(definition)

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        self._item_factory.grant(player, item, at)

    def is_drawn(self, enchantment: str) -> bool:
        return self._context.enchantments.of(enchantment).is_drawn

    def hunter_bonus(self, player: Player) -> float:
        hunter = self._context.enchantments.special(Hunter)
        levels = sum(piece.enchantment(ELITE["hunter"]) for piece in player.gear.armor)
        return levels * hunter.hunter_spawn_bonus if hunter.is_enabled else 0.0

    def drop_level(self, elite: Elite, player: Player, random: RandomStream) -> int:
        level = self._random_drops.reward_level(elite, player)
        return max(1, self._random_drops.jitter(random, level))

    def contributors(self, kill: Kill) -> Sequence[Player]:
        return [share.player for share in kill.shares if contributed(share)]

    def audience(self, kill: Kill, player: Player) -> Sequence[Player]:
        return self._loot.audience(kill, player)

    def roll_extra_loot(self, elite: Elite, times: int = 1) -> None:
        self._kills.pay_extra(elite, lambda kill: self._loot.pay_again(kill, times))

    def pay_bonus_coins(self, elite: Elite, multiplier: float) -> None:
        multiplier = min(finite("a multiplier", multiplier), MAX_AMOUNT)
        self._kills.pay_extra(elite, lambda k: self._random_drops.pay_bonus_coins(k, multiplier))

    def coins(self, player: Player) -> int:
        return self._economy.balance(player)

    def pay_coins(self, player: Player, amount: int) -> int:
        return self._economy.pay(player, amount, None)

    def charge_coins(self, player: Player, amount: int) -> bool:
        return amount <= 0 or self._economy.charge(player, amount)

    def refund_coins(self, player: Player, amount: int) -> None:
        if amount > 0:
            self._economy.credit(player, amount)

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None:
        if mob.alive:
            mob.equipment = mob.equipment.with_item(slot, item)
            self._emit(EquipmentSet(mob.id, mob.equipment))

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        self._emit(ItemWorn(player.id, slot, durability))
