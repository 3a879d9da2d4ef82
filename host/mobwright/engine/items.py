"""Making items, and handing over items and coins."""

from typing import TYPE_CHECKING

import attrs

from mobwright._core import draw_enchantments
from mobwright.engine import coins, drops, procedural, random_loot
from mobwright.model import gear
from mobwright.model.definitions.items import ItemDefinition, Scalability
from mobwright.model.effects import EquipmentSet, ItemGranted, ItemWorn
from mobwright.model.entities import Elite, Mob, Player
from mobwright.model.geometry import Location
from mobwright.model.items import Item, Slot
from mobwright.model.limits import MAX_AMOUNT, RefusedError, finite

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ENCHANTMENT_BUDGET = 0.5


class Items:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine

    def own_level(self, definition: ItemDefinition) -> int:
        return definition.level or gear.weapon_level(Item(definition.material))

    def create(self, definition: ItemDefinition, level: int) -> Item:
        own_level = self.own_level(definition)
        enchantments = dict(definition.enchantments)
        if definition.scalability is Scalability.FIXED:
            level = own_level
        else:
            enchantments |= self._drawn(enchantments)
            if definition.scalability is Scalability.LIMITED:
                level = min(level, own_level)
        if definition.procedural_enchantments:
            generated = procedural.enchant(self._engine, definition.material, level)
            enchantments = generated | enchantments
        return Item(
            definition.material,
            level=level,
            enchantments={name: rank for name, rank in enchantments.items() if rank},
            effects=definition.potion_effects,
            name=definition.name,
            lore=definition.lore,
            file=definition.id,
            weapon_type=definition.weapon_type,
        )

    def _drawn(self, written: dict[str, int]) -> dict[str, int]:
        """Minecraft's own enchantments are drawn; those with a namespace stay as written."""
        native = {name: rank for name, rank in written.items() if ":" not in name}
        random = self._engine.clock.random("enchantments")
        kept = draw_enchantments(random, list(native.values()), _ENCHANTMENT_BUDGET)
        return dict(zip(native, kept, strict=True))

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        definition = self._engine.content.items.get(item.file or "")
        if definition.soulbound if definition else item.level is not None:
            item = attrs.evolve(item, owner=player.id)
        granted = ItemGranted(player.id, item, at)
        self._engine.emit(granted)
        self._engine.saves.grants.append(granted)

    def roll_extra_loot(self, elite: Elite, times: int = 1) -> None:
        self._engine.kills.pay_extra(elite, lambda kill: drops.pay_again(self._engine, kill, times))

    def pay_bonus_coins(self, elite: Elite, multiplier: float) -> None:
        engine, multiplier = self._engine, min(finite("a multiplier", multiplier), MAX_AMOUNT)
        engine.kills.pay_extra(elite, lambda k: random_loot.pay_bonus_coins(engine, k, multiplier))

    def coins(self, player: Player) -> int:
        return coins.balance(self._engine, player)

    def pay_coins(self, player: Player, amount: int) -> int:
        return coins.pay(self._engine, player, amount, None)

    def charge_coins(self, player: Player, amount: int) -> bool:
        return amount <= 0 or coins.charge(self._engine, player, amount)

    def refund_coins(self, player: Player, amount: int) -> None:
        if amount > 0 and not coins.credit(self._engine, player, amount):
            raise RefusedError(f"{player.name}'s data has not loaded")

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None:
        if mob.alive:
            mob.equipment = mob.equipment.with_item(slot, item)
            self._engine.emit(EquipmentSet(mob.id, mob.equipment))

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        self._engine.emit(ItemWorn(player.id, slot, durability))
