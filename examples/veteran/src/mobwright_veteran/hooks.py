"""The hooks that this plugin fires, for other plugins to implement."""

from mobwright import Player, hookspec


@hookspec
def after_scavenge(player: Player, level: int) -> None:
    """The player has searched a cobweb, at this level of Scavenging."""
