"""Hands each natural block that is broken to the skills that pay for it."""

import attrs

from mobwright import (
    BlockBreak,
    BlockEvent,
    BlockFell,
    BlockFormed,
    BlocksGrew,
    BlocksPushed,
    Chunk,
    Game,
    GatheringSkill,
    Location,
    TerrainChange,
    hookimpl,
)
from mobwright.plugins.gathering.placed import PlacedBlocks
from mobwright.plugins.gathering.settings import GatheringSettings


class Breaking:
    """Marks are kept even where the skills are off, since they may be switched on later."""

    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        self._game = game
        self._settings = settings
        self._placed = PlacedBlocks(game)

    @hookimpl
    def after_block_place(self, block: BlockEvent) -> None:
        if self._skills_for(block.material):
            self._placed.mark([block.location])

    @hookimpl
    def after_block_conjure(self, at: Location, material: str) -> None:
        # Nobody mines in a protected dungeon, and its marks would outlast its world.
        match = self._game.matches.in_world(at.world)
        if self._skills_for(material) and not (match and match.dungeon and match.dungeon.protected):
            self._placed.mark([at])

    @hookimpl
    def after_block_break(self, block: BlockBreak) -> None:
        column = [block.location.shifted(y=up) for up in range(block.stacked + 1)]
        counted = column[: self._settings.breaking.column_blocks]

        def reward(place: Location) -> None:
            for skill in self._skills_for(block.material) if place in counted else ():
                level = self._game.gathering.level(block.player, skill.id)
                if level is not None:
                    skill.reward(attrs.evolve(block, location=place, stacked=0), level)

        self._placed.remove(column, reward)

    @hookimpl
    def after_terrain_change(self, change: TerrainChange) -> None:
        match change:
            case BlocksPushed(locations, step):
                # Natural blocks too, or a fast sticky piston could part a block from its mark.
                self._placed.mark(locations, False)
                self._placed.mark(place + step for place in locations)
            case BlockFell(start, end) if end:
                self._placed.follow(start, end)
            case BlockFormed(at, material) if material in self._settings.breaking.formed_by_lava:
                self._placed.mark([at])
            case BlocksGrew(locations):
                self._placed.mark(locations, False)

    @hookimpl
    def after_chunk_load(self, chunk: Chunk) -> None:
        self._placed.load(chunk)

    @hookimpl
    def after_chunk_unload(self, chunk: Chunk) -> None:
        self._placed.unload(chunk)

    def _skills_for(self, material: str) -> list[GatheringSkill]:
        return [skill for skill in self._game.gathering.skills.values() if skill.pays_for(material)]
