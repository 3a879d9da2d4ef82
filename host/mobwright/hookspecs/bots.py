"""The arena's bots."""

from mobwright.hookspecs.markers import question
from mobwright.model.rules.bots import BotMove, BotTurn


@question
def bot_move(turn: BotTurn) -> BotMove | None:
    """What a living bot does on the coming tick. It is asked for each, on every tick.

    Default: it revives, evades, eats or attacks.
    """
