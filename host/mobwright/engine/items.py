"""Making items, and handing over items and coins."""

import weakref
from collections.abc import Sequence
from typing import TYPE_CHECKING

import attrs

from mobwright._core import RandomStream, draw_enchantments
from mobwright.engine import coins, drops, enchantments, procedural, random_loot
from mobwright.engine.item_effects import ItemEffects
from mobwright.engine.item_settings import EnchantmentSettings
from mobwright.engine.playable import inert_gap
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemDefinition, ItemType, Scalability
from mobwright.model.items import gear
from mobwright.model.items.enchantments import MAGIC_NAMESPACE, UNPLAYED
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import MAX_AMOUNT, finite
from mobwright.model.protocol.effects import EquipmentSet, ItemGranted, ItemWorn
from mobwright.model.rules.events import AttackKind, Damage, Hit, Kill
from mobwright.model.rules.skills import Skill
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ENCHANTMENT_BUDGET = 0.5
_MAGIC_SKILLS = (Skill.STAVES, Skill.WANDS)
_WEAPON_ATTACKS = (
    AttackKind.MELEE,
    AttackKind.SWEEP,
    AttackKind.PROJECTILE,
    AttackKind.MISSILE,
    AttackKind.FIREBALL,
    AttackKind.STAFF_STRIKE,
)
_WEAPON_CAUSES = (Cause.ENTITY_ATTACK, Cause.ENTITY_SWEEP_ATTACK, Cause.PROJECTILE)


class Items:
    def __init__(self, engine: "Engine") -> None:
        self._engine = engine
        self.enchantments = engine.settings.get(EnchantmentSettings)
        self._effects = ItemEffects(engine)
        self._inert_reported = weakref.WeakKeyDictionary[Player, set[str]]()

    def gear_changed(self, player: Player) -> None:
        self._effects.gear_changed(player)
        for name in (
            name for item in player.gear for name in item.enchantments if name in UNPLAYED
        ):
            reported = self._inert_reported.setdefault(player, set())
            if name not in reported:
                reported.add(name)
                self._engine.display.unsupported(inert_gap(name))

    def after_damage(self, damage: Damage) -> None:
        """What damage sets off besides itself: exploit checks, on-hit effects and Lightning."""
        engine, victim, wielder = self._engine, damage.victim, self._wielder(damage)
        if isinstance(victim, Elite):
            engine.kills.exploits.check(victim, damage, wielder)
        if wielder:
            self._effects.hit(wielder, victim)
            if isinstance(victim, Elite):
                enchantments.roll_lightning(engine, wielder, victim)

    def _wielder(self, damage: Damage) -> Player | None:
        """The player whose melee, sweep or projectile hit it is."""
        if isinstance(damage, Hit):
            return damage.attacker if damage.attack in _WEAPON_ATTACKS else None
        by_weapon = damage.cause in _WEAPON_CAUSES and not self._engine.nesting.active
        return damage.attacker if by_weapon and isinstance(damage.attacker, Player) else None

    def hunter_bonus(self, player: Player) -> float:
        return enchantments.hunter_bonus(self._engine, player)

    def is_drawn(self, enchantment: str) -> bool:
        return self.enchantments.of(enchantment).is_drawn

    def is_available(self, definition: ItemDefinition) -> bool:
        engine, kind, model = self._engine, definition.weapon_type, definition.fmm_item_model
        if kind is None:
            magic = any(name.startswith(MAGIC_NAMESPACE) for name in definition.enchantments)
            return not magic or any(map(engine.classes.has_magic_weapon, _MAGIC_SKILLS))
        return procedural.offers_magic(engine, Skill(kind)) and not (
            model and engine.hooks.ask(hooks.is_weapon_model, model) is False
        )

    def drop_level(self, elite: Elite, player: Player, random: RandomStream) -> int:
        level = random_loot.reward_level(self._engine, elite, player)
        return max(1, random_loot.jitter(self._engine, random, level))

    def contributors(self, kill: Kill) -> Sequence[Player]:
        return [share.player for share in kill.shares if random_loot.contributed(share)]

    def audience(self, kill: Kill, player: Player) -> Sequence[Player]:
        return drops.audience(self._engine, kill, player)

    def own_level(self, definition: ItemDefinition) -> int:
        return definition.level or gear.weapon_level(Item(definition.material))

    def create(self, definition: ItemDefinition, level: int) -> Item:
        if definition.item_type is ItemType.CLASS_LOOT and (
            item := self._engine.hooks.ask(hooks.create_class_item, definition, level)
        ):
            return item
        own_level = self.own_level(definition)
        levels = dict(definition.enchantments)
        if definition.scalability is Scalability.FIXED:
            level = own_level
        else:
            levels |= self._drawn(levels)
            if definition.scalability is Scalability.LIMITED:
                level = min(level, own_level)
        if definition.procedural_enchantments:
            bare = Item(definition.material, level=level, weapon_type=definition.weapon_type)
            levels = procedural.enchant(self._engine, bare) | levels
        return Item(
            definition.material,
            level=level,
            enchantments={name: rank for name, rank in levels.items() if rank},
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
        binds = definition.soulbound if definition else item.level is not None
        if binds and self.enchantments.of("soulbind").is_enabled:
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
        if amount > 0:
            coins.credit(self._engine, player, amount)

    def equip(self, mob: Mob, slot: Slot, item: Item | None) -> None:
        if mob.alive:
            mob.equipment = mob.equipment.with_item(slot, item)
            self._engine.emit(EquipmentSet(mob.id, mob.equipment))

    def wear(self, player: Player, slot: Slot, durability: int) -> None:
        self._engine.emit(ItemWorn(player.id, slot, durability))
