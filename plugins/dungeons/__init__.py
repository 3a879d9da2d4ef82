"""The rules inside an instance: difficulty filters, health for the party, lives and revival."""

from mobwright import Cause, Damage, Dungeon, Elite, Entity, Game, Living, Match, Player, hookimpl
from mobwright.plugins.dungeons.difficulties import Scheme
from mobwright.plugins.dungeons.parties import Parties
from mobwright.plugins.dungeons.party_commands import PartyCommands
from mobwright.plugins.dungeons.revivals import Revivals
from mobwright.plugins.dungeons.settings import DungeonSettings, PartySettings


class Dungeons:
    def __init__(self, game: Game, settings: DungeonSettings, party: PartySettings) -> None:
        self._game = game
        self._settings = settings
        self._revivals = Revivals(game)
        parties = Parties(game, party)
        self.parts = (parties, PartyCommands(game, parties))

    def _dungeon_of(self, entity: Living) -> Dungeon | None:
        """A summon or a mount is not one of the dungeon's own bosses."""
        match = self._game.matches.in_world(entity.world)
        return match.dungeon if match and entity.owner is None else None

    @hookimpl
    def is_on_difficulty(self, entity: Living, difficulty_ids: tuple[str, ...]) -> bool | None:
        dungeon = self._dungeon_of(entity)
        if dungeon is None:
            return None
        return Scheme(dungeon.difficulties).matches(dungeon.difficulty, difficulty_ids)

    @hookimpl
    def health_scaling_players(self, elite: Elite) -> int | None:
        match = self._game.matches.in_world(elite.world)
        if match is None or self._dungeon_of(elite) is None:
            return None
        return sum(player.alive for player in match.roster)

    @hookimpl
    def before_other_damage(self, damage: Damage) -> None:
        dungeon, settings = self._dungeon_of(damage.victim), self._settings
        factor = {
            Cause.FIRE_TICK: settings.fire_damage_multiplier,
            Cause.WITHER: settings.wither_damage_multiplier,
            Cause.POISON: settings.poison_damage_multiplier,
        }.get(damage.cause)
        if (
            dungeon
            and dungeon.protected
            and factor is not None
            and isinstance(damage.victim, Player)
        ):
            damage.scale("protected world", factor)

    @hookimpl
    def after_death(self, victim: Living) -> None:
        match = self._game.matches.of(victim) if isinstance(victim, Player) else None
        if isinstance(victim, Player) and match and match.dungeon:
            self._revivals.raise_banner(match, victim)

    @hookimpl
    def after_entity_click(self, player: Player, entity: Entity) -> None:
        self._revivals.click(player, entity)

    @hookimpl
    def after_match_leave(self, match: Match, player: Player) -> None:
        self._revivals.forget(player)
