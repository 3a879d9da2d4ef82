"""How an instance changes a fight: powers and loot by difficulty, and health by party size."""

from mobwright import Difficulty, Elite, Game, Living, Match, Player, hookimpl
from mobwright.plugins.dungeons.difficulties import scheme_of, sync_of
from mobwright.plugins.dungeons.settings import DungeonSettings


def instance_of(game: Game, entity: Living) -> Match | None:
    """The match in its world, unless it is a summon or a mount, which is not a match's own."""
    return game.matches.in_world(entity.world) if entity.owner is None else None


class Scaling:
    def __init__(self, game: Game, settings: DungeonSettings) -> None:
        self._game = game
        self._settings = settings

    @hookimpl
    def is_on_difficulty(self, entity: Living, difficulty_ids: tuple[str, ...]) -> bool | None:
        match = instance_of(self._game, entity)
        if match and (dungeon := match.dungeon):
            return scheme_of(dungeon.difficulties).matches(dungeon.difficulty, difficulty_ids)
        if match and match.managed:
            return scheme_of(()).matches(Difficulty(str(match.difficulty_id)), difficulty_ids)
        return None

    @hookimpl
    def health_scaling_players(self, elite: Elite) -> int | None:
        match = instance_of(self._game, elite)
        return len(match.standing) if match and match.dungeon else None

    @hookimpl
    def gear_level_cap(self, player: Player) -> int | None:
        match = self._game.matches.of(player) if self._settings.level_sync_caps_gear else None
        return sync_of(match.dungeon) if match and match.dungeon else None
