"""The arena's bots.

If your plugin cannot give a bot what is asked, or cannot let it in, raise `RefusedError`. The
fight is then not played, and the reason is shown.
"""

from collections.abc import Sequence

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.items.items import Item, Slot
from mobwright.model.rules.bots import BotMove, BotTurn
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.matches import Dungeon
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Player


@question
def bot_move(turn: BotTurn) -> BotMove | None:
    """What a living bot does on the coming tick. It is asked for each bot, on every tick.

    Default: the bot plays as its level of skill has it.
    """


@question
def give_bot_class(player: Player, form: ClassForm, level: int) -> bool | None:
    """Gives a bot this class at this level. Return True if you have done so."""


@question
def give_bot_bonus(player: Player, bonus: str) -> bool | None:
    """Gives a bot this skill bonus. Return True if you have done so."""


@question
def choose_bot_classes(level: int) -> Sequence[ClassForm] | None:
    """The classes of a default party of this level: a tank, a healer, and then damage dealers."""


@hookspec
def choose_bot_bonuses(player: Player, skill: Skill, count: int) -> None:
    """Gives a bot up to so many bonuses of this skill, those that a good player would choose."""


@question
def enchant_bot_item(
    item: Item, slot: Slot, form: ClassForm | None, difficulty: str
) -> Item | None:
    """A bot's stock item, enchanted as if it had dropped on `normal`, `hard` or `mythic`."""


@hookspec
def form_bot_party(players: Sequence[Player]) -> None:
    """Puts the bots in one party before a boss fight, so that their abilities reach each other."""


@question
def lead_bots_into_dungeon(players: Sequence[Player], dungeon: Dungeon) -> bool | None:
    """Asked each tick. Return False while the bots are entering, and True at the countdown."""


@question
def lead_bot_into_trial(player: Player, form: ClassForm) -> bool | None:
    """Like `lead_bots_into_dungeon`, for a class's trial. The bot has no coins."""


@hookspec
def cast_bot_votes(players: Sequence[Player], final: bool) -> None:
    """Has the bots vote on loot between pulls. If `final`, the fight is over: close the votes."""
