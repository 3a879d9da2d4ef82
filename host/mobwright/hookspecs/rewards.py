"""What a kill pays. These hooks run in the order given, and the results are saved together."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.items.items import Item
from mobwright.model.rules.events import CoinGain, Drop, Drops, Kill, KillClaims, XpGain
from mobwright.model.rules.odds import ClassLootOdds, LootSurvey, XpTerms
from mobwright.model.world.entities import Elite, Player


@question
def is_exempt_from_exploit_checks(elite: Elite) -> bool | None:
    """Whether anti-exploit checks skip this elite. Default: only in a protected package's world."""


@question
def has_path(elite: Elite, player: Player) -> bool | None:
    """Whether the elite could walk to a player who has hit it. By default it seeks a path."""


@hookspec
def before_kill(claims: KillClaims) -> None:
    """An elite has died. Exclude here whoever must get nothing from it."""


@hookspec
def after_kill(kill: Kill) -> None:
    """Each player's share of a kill is final. Pay XP here."""


@hookspec
def before_xp_gain(gain: XpGain) -> None:
    """XP of any track is about to be gained. The result is rounded down.

    Steps run by order number: 50 for permission perks, 100 by default.
    """


@hookspec
def after_xp_gain(gain: XpGain) -> None:
    """The XP has been stored, and `amount` is final."""


@hookspec
def after_level_up(player: Player, track: str, skill: str, level: int) -> None:
    """A player has reached a new level. It is sent once, however many levels they gained."""


@question
def reward_level(elite: Elite, player: Player) -> int | None:
    """The level of a player's coins, random item and class loot from this elite.

    Default: the elite's level, or in scaled combat the player's combat level.
    """


@hookspec
def roll_drops(drops: Drops) -> None:
    """Sent once for each kill, after the host's own rolls. Append your plugin's drops."""


@hookspec
def before_drops(drops: Drops) -> None:
    """The kill's items have been rolled. Add, change or remove drops.

    It is sent again for the items of any extra rolls that a power asks for.
    """


@question
def route_drop(kill: Kill, drop: Drop) -> bool | None:
    """Return True to take charge of a drop, as a loot vote does.

    Default: it goes to the player who rolled it, if they hold its `permissions`.
    """


@question
def create_class_item(definition: ItemDefinition, level: int) -> Item | None:
    """Makes a class item that no boss dropped, as for a command. Default: as any other item."""


@question
def is_weapon_model(model: str) -> bool | None:
    """Whether an `fmmItemModel` is a working staff or wand, and not only a look. Default: it is."""


@question
def survey_class_loot(survey: LootSurvey) -> ClassLootOdds | None:
    """A boss's class loot over many kills. Asked by `mobwright loot`. Default: it has none."""


@question
def skill_xp_terms(elite: Elite) -> XpTerms | None:
    """How its death would pay skill XP. Asked by `mobwright balance`. Default: it pays none."""


@hookspec
def before_coin_gain(gain: CoinGain) -> None:
    """A player is about to get coins. The result is rounded down."""


@question
def deposit_coins(player: Player, amount: int) -> bool | None:
    """Return True if your economy plugin has paid them. Default: the host keeps the balance."""


@question
def withdraw_coins(player: Player, amount: int) -> bool | None:
    """Whether your economy plugin could charge the player. Default: the host's balance pays."""


@question
def coin_balance(player: Player) -> int | None:
    """The player's balance. Default: the one that the host keeps."""
