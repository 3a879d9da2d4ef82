"""Repair: mending the held item at an anvil."""

import math
from collections.abc import Iterator

import attrs

from mobwright import BlockUse, Item, Player, RefusedError, SkillGroup, hookimpl, max_durability
from mobwright.plugins.gathering.base_skill import BaseSkill, figure, percent, spoken
from mobwright.plugins.gathering.settings.repair import Family, Kind, RepairMode
from mobwright.plugins.gathering.settings.tables import wins

VIP = "mcmmo.bypass.arcanebypass"


class Repair(BaseSkill):
    id = "REPAIR"
    group = SkillGroup.MISCELLANEOUS

    @hookimpl
    def after_block_use(self, block: BlockUse) -> None:
        player, item = block.player, block.player.equipment.main_hand
        # Whoever clicks it with anything else is only building.
        if block.material != self._settings.repair.anvil or not (item and max_durability(item)):
            return
        if player.alive and (level := self._level(player)) is not None:
            try:
                self._attempt(block, item, level)
            except RefusedError as refusal:
                self._game.display.refuse(player, str(refusal))

    def _attempt(self, block: BlockUse, item: Item, level: int) -> None:
        repair, texts, player = self._settings.repair, self._settings.texts, block.player
        family, kind = repair.family_of(item.material), repair.kind_of(item.material)
        if family is None or kind is None or not family.materials:
            raise RefusedError(f"your {spoken(item.material)} cannot be repaired here")
        self._require_fit(item, family, level)
        material = _material_for(family, block.inventory)
        restored = self._restored(item, kind, level)
        if not restored:
            self._game.gathering.change_hand(player, item, material)
            self._tell(player, texts.repair_failed, material=spoken(material))
            return
        kept = self._kept(player, item, level)
        mended = attrs.evolve(item, wear=_wear(item) - restored, worn_out=False, enchantments=kept)
        self._game.gathering.change_hand(player, mended, material)
        self._tell(player, texts.repaired, item=spoken(item.material))
        if lost := [spoken(name) for name in item.enchantments if name not in kept]:
            self._tell(player, texts.enchantments_lost, enchantments=", ".join(lost))
        self._train(player, restored * family.items[item.material] * repair.xp_per_durability)

    def _require_fit(self, item: Item, family: Family, level: int) -> None:
        repair, needed, name = self._settings.repair, family.level, spoken(item.material)
        if item.enchantment("PROTECTION") >= repair.high_protection:
            needed = max(needed, repair.high_protection_level)
        if level < needed:
            skill = self._settings.name_of(self.id)
            raise RefusedError(f"your {name} needs {skill} {needed:,}, and yours is {level:,}")
        if item.amount > 1:
            raise RefusedError("a stack cannot be repaired")
        if item.wear <= 0:
            raise RefusedError(f"your {name} needs no repair")

    def _restored(self, item: Item, kind: Kind, level: int) -> int:
        repair = self._settings.repair
        if repair.mode is RepairMode.CHANCE:
            return _wear(item) if wins(kind.percent, self._random) else 0
        share = max_durability(item) // kind.units
        points = math.floor(round(share * (100 + self._mastery(level)) / 100, 6))
        doubled = repair.super_repair.fires(level, self._random)
        return min(2 * points if doubled else points, _wear(item))

    def _mastery(self, level: int) -> float:
        repair = self._settings.repair
        return repair.mastery_percent_per_level * min(level, repair.mastery_max_level)

    def _kept(self, player: Player, item: Item, level: int) -> dict[str, int]:
        if self._game.players.has_permission(player, VIP, perk=True):
            return dict(item.enchantments)
        odds = self._settings.repair.keeping_percent(level)
        return {name: rank for name, rank in item.enchantments.items() if wins(odds, self._random)}

    def _describe(self, level: int) -> Iterator[str]:
        repair = self._settings.repair
        families = (name for name, family in repair.families.items() if family.level <= level)
        yield figure("You can repair", ", ".join(families) or "nothing")
        yield percent("Each enchantment is kept", repair.keeping_percent(level))
        if repair.mode is RepairMode.FRACTION:
            yield percent("Extra durability", self._mastery(level))
            yield percent("Double repair", repair.super_repair.at(level))


def _wear(item: Item) -> int:
    return min(item.wear, max_durability(item))


def _material_for(family: Family, inventory: tuple[Item, ...]) -> str:
    for stack in inventory:
        if stack.material in family.materials and stack.amount > 0:
            return stack.material
    others = " or the like" if family.materials[1:] else ""
    raise RefusedError(f"you need {spoken(family.materials[0])}{others} to repair that")
