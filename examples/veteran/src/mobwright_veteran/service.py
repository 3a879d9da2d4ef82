"""The dungeons that each player has won."""

import attrs
from mobwright import Command, Game, Match, Outcome, Player, hookimpl, stored


@stored("veteran")
@attrs.frozen
class ServiceRecord:
    victories: int = 0


class Service:
    def __init__(self, game: Game) -> None:
        self._game = game

    def victories(self, player: Player) -> int:
        record = self._game.profiles.get(player, ServiceRecord)
        return record.victories if record else 0

    @hookimpl
    def after_match_end(self, match: Match) -> None:
        if match.dungeon and match.outcome is Outcome.VICTORY:
            for player in match.roster:
                if record := self._game.profiles.get(player, ServiceRecord):
                    self._game.profiles.put(player, ServiceRecord(record.victories + 1))

    @hookimpl
    def chat_commands(self) -> list[Command]:
        return [Command("veteran", self._show)]

    def _show(self, player: Player, other: Player | None = None) -> str:
        """Show how many dungeons you, or another player, have won."""
        whom = other or player
        return f"&7Dungeons won by {whom.chat_name}&7: &6{self.victories(whom)}"
