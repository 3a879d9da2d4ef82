"""A turn of one of the arena's bots, for a plugin that would play it."""

from collections.abc import Sequence

import attrs

from mobwright.model.protocol.inputs import Input
from mobwright.model.world.entities import Mob, Player
from mobwright.model.world.geometry import Location


@attrs.frozen
class BotTurn:
    player: Player
    allies: Sequence[Player]
    """The living bots of its party, itself included."""
    enemies: Sequence[Mob]
    target: Mob | None
    """The enemy that it would attack."""
    urgent: bool
    """Left to itself, it would now run from danger or to a dead ally's banner."""


@attrs.frozen
class BotMove:
    """All that a bot does on one tick. It walks and turns first, and then sends the inputs."""

    inputs: tuple[Input, ...] = ()
    walk_to: Location | None = None
    look_at: Location | None = None
    sprinting: bool = False
    sneaking: bool = False
