"""Keeping a dungeon's players inside it, and everyone else outside."""

from mobwright import Game, GameMode, Match, Player, Teleport, hookimpl

ADMINISTRATOR = "elitemobs.*"
TELEPORT_WITHIN = "elitemobs.instanced.teleport.within"


class Containment:
    def __init__(self, game: Game) -> None:
        self._game = game

    @hookimpl
    def before_teleport(self, teleport: Teleport) -> None:
        game, player, world = self._game, teleport.player, teleport.to.world
        own = _if_instance(game.matches.of(player))
        if own is None:
            allowed = not self._would_trespass(player, world)
        else:
            # A spectator teleports to follow someone, and only participants are in that world.
            spectating = player.game_mode is GameMode.SPECTATOR
            may_move = spectating or game.players.has_permission(player, TELEPORT_WITHIN)
            allowed = may_move and world == own.world
        if not allowed:
            teleport.cancel()
            why = "/em quit leaves the dungeon" if own else "that dungeon is closed to you"
            game.display.refuse(player, f"you cannot teleport there; {why}")

    @hookimpl
    def after_world_change(self, player: Player) -> None:
        game = self._game
        own = _if_instance(game.matches.of(player))
        if own and own.start and player.world != own.world:
            game.bodies.teleport(player, own.start, absolute=True)
        elif own is None and self._would_trespass(player, player.world):
            game.bodies.teleport(player, game.matches.way_out(player.world))

    @hookimpl
    def after_player_join(self, player: Player) -> None:
        self.after_world_change(player)

    def _would_trespass(self, outsider: Player, world: str) -> bool:
        guarded = _if_instance(self._game.matches.in_world(world)) is not None
        return guarded and not self._game.players.has_permission(outsider, ADMINISTRATOR)


def _if_instance(match: Match | None) -> Match | None:
    return match if match and match.dungeon and match.managed else None
