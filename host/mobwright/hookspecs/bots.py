"""The arena's bots.

A plugin that cannot give a bot what is asked, or cannot let it in, raises `RefusedError`. The
fight is then not played, and the reason is shown.
"""

from collections.abc import Sequence

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.rules.bots import BotMove, BotTurn
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.matches import Dungeon
from mobwright.model.world.entities import Player


@question
def bot_move(turn: BotTurn) -> BotMove | None:
    """What a living bot does on the coming tick. It is asked for each, on every tick.

    Default: it revives, evades, eats or attacks.
    """


@question
def give_bot_class(player: Player, form: ClassForm, level: int) -> bool | None:
    """True says that the bot now has this class at this level."""


@question
def give_bot_bonus(player: Player, bonus: str) -> bool | None:
    """True says that the bot now has this skill bonus."""


@hookspec
def form_bot_party(players: Sequence[Player]) -> None:
    """Before a fight with a single boss. Abilities reach no allies outside the party."""


@question
def lead_bots_into_dungeon(players: Sequence[Player], dungeon: Dungeon) -> bool | None:
    """Asked on each tick: False while they are on the way, True once the countdown has begun."""


@question
def lead_bot_into_trial(player: Player, form: ClassForm) -> bool | None:
    """Asked on each tick, likewise. The bot has no coins."""


@hookspec
def cast_bot_votes(players: Sequence[Player], final: bool) -> None:
    """Between two pulls, bots choose their loot. If `final`, the fight is over: close the votes."""
