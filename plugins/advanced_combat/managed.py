"""Managed content: where passives, class XP and the health and food mode apply."""

from mobwright import Game, Match, Player


def is_run(match: Match) -> bool:
    """An instance or a trial, and no plain fight in an ordinary world."""
    return match.managed or match.dungeon is not None


def is_managed(game: Game, player: Player) -> bool:
    """They are in the world of their run, or in a protected package's own world."""
    match = game.matches.of(player)
    if match and match.world == player.world and is_run(match):
        return True
    packages = game.content.packages.values()
    return any(each.protect and each.world_name == player.world for each in packages)
