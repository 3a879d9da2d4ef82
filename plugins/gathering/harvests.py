"""Excavation, Herbalism, Mining and Woodcutting."""

import abc
from collections.abc import Iterator
from typing import ClassVar

from mobwright import BlockBreak, GatheringSkill, Item, Location, SkillGroup, hookimpl
from mobwright.plugins.gathering.base_skill import BaseSkill, figure, percent, spoken
from mobwright.plugins.gathering.settings.blocks import (
    BlockXp,
    HerbalismSettings,
    MiningSettings,
    WoodcuttingSettings,
)
from mobwright.plugins.gathering.settings.tables import is_of_kind, wins


class Harvest(BaseSkill):
    group = SkillGroup.GATHERING
    tool: ClassVar[str | None] = None

    @property
    @abc.abstractmethod
    def _blocks(self) -> BlockXp: ...

    @abc.abstractmethod
    def _extras(self, block: BlockBreak, level: int) -> Iterator[Item]: ...

    def _as_skill(self) -> GatheringSkill:
        return GatheringSkill(
            self.id, self.group, self._describe, pays_for=self._pays_for, reward=self._reward
        )

    def _pays_for(self, material: str) -> bool:
        return bool(self._blocks.get(material))

    def _reward(self, block: BlockBreak, level: int) -> None:
        if self.tool and not (block.tool and is_of_kind(block.tool.material, self.tool)):
            return
        for item in self._extras(block, level):
            corner = Location(block.location.world, *block.location.block)
            self._game.items.grant(block.player, item, corner.shifted(0.5, 0.5, 0.5))
        self._train(block.player, self._blocks[block.material])


class Excavation(Harvest):
    id = "EXCAVATION"
    tool = "SHOVEL"

    @property
    def _blocks(self) -> BlockXp:
        return self._settings.excavation.blocks

    def _extras(self, block: BlockBreak, level: int) -> Iterator[Item]:
        random = self._random
        for row in self._settings.excavation.treasures:
            rolls = row.level <= level and block.material in row.blocks and row.items
            if rolls and wins(row.percent, random):
                yield Item(row.items[random.integer(0, len(row.items) - 1)])

    def _describe(self, level: int) -> Iterator[str]:
        rows = self._settings.excavation.treasures
        for row in rows:
            if row.level <= level:
                yield percent(" or ".join(map(spoken, row.items)).capitalize(), row.percent)
        if later := [row.level for row in rows if row.level > level]:
            yield figure("Next treasure", f"level {min(later):,}")


class Doubling(Harvest):
    @property
    @abc.abstractmethod
    def _section(self) -> HerbalismSettings | MiningSettings | WoodcuttingSettings: ...

    @property
    def _blocks(self) -> BlockXp:
        return self._section.blocks

    def _extras(self, block: BlockBreak, level: int) -> Iterator[Item]:
        if self._section.double_drop.fires(level, self._random):
            yield from block.drops

    def _describe(self, level: int) -> Iterator[str]:
        yield percent("Double drop", self._section.double_drop.at(level))


class Mining(Doubling):
    id = "MINING"
    tool = "PICKAXE"

    @property
    def _section(self) -> MiningSettings:
        return self._settings.mining


class Woodcutting(Doubling):
    id = "WOODCUTTING"
    tool = "AXE"

    @property
    def _section(self) -> WoodcuttingSettings:
        return self._settings.woodcutting


class Herbalism(Doubling):
    id = "HERBALISM"

    @property
    def _section(self) -> HerbalismSettings:
        return self._settings.herbalism

    def _pays_for(self, material: str) -> bool:
        """Every crop was planted, so crops go by their age and not by the placed blocks."""
        return super()._pays_for(material) and material not in self._section.ripe_ages

    @hookimpl
    def after_block_break(self, block: BlockBreak) -> None:
        ripe_age = self._section.ripe_ages.get(block.material)
        if ripe_age is None or block.age < ripe_age or not self._blocks.get(block.material):
            return
        if (level := self._level(block.player)) is not None:
            self._reward(block, level)

    def _reward(self, block: BlockBreak, level: int) -> None:
        if block.player.vehicle is None:
            super()._reward(block, level)
