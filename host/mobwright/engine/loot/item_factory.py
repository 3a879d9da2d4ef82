"""Making custom items, and handing items to players."""

import attrs

from mobwright._core import draw_enchantments
from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.loot.generated_items import GeneratedItems
from mobwright.engine.persistence.saves import Saves
from mobwright.hookspecs import rewards as hooks
from mobwright.model.definitions.items import ItemDefinition, ItemType, Scalability
from mobwright.model.items import gear
from mobwright.model.items.enchantments import MAGIC_NAMESPACE
from mobwright.model.items.items import Item
from mobwright.model.protocol.effects import ItemGranted
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location

_ENCHANTMENT_BUDGET = 0.5
_MAGIC_SKILLS = (Skill.STAVES, Skill.WANDS)


class ItemFactory(Part):
    _queries: Queries
    _saves: Saves
    _generated_items: GeneratedItems

    def is_available(self, definition: ItemDefinition) -> bool:
        kind, model = definition.weapon_type, definition.fmm_item_model
        if kind is None:
            magic = any(name.startswith(MAGIC_NAMESPACE) for name in definition.enchantments)
            return not magic or any(map(self._queries.has_magic_weapon, _MAGIC_SKILLS))
        return self._generated_items.offers_magic(Skill(kind)) and not (
            model and self._hooks.ask(hooks.is_weapon_model, model) is False
        )

    def own_level(self, definition: ItemDefinition) -> int:
        return definition.level or gear.weapon_level(Item(definition.material))

    def create(self, definition: ItemDefinition, level: int) -> Item:
        if definition.item_type is ItemType.CLASS_LOOT and (
            item := self._hooks.ask(hooks.create_class_item, definition, level)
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
            levels = self._generated_items.enchant(bare) | levels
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
        random = self._clock.random("enchantments")
        kept = draw_enchantments(random, list(native.values()), _ENCHANTMENT_BUDGET)
        return dict(zip(native, kept, strict=True))

    def grant(self, player: Player, item: Item, at: Location | None = None) -> None:
        definition = self._context.content.items.get(item.file or "")
        binds = definition.soulbound if definition else item.level is not None
        if binds and self._context.enchantments.of("soulbind").is_enabled:
            item = attrs.evolve(item, owner=player.id)
        granted = ItemGranted(player.id, item, at)
        self._emit(granted)
        self._saves.grants.append(granted)
