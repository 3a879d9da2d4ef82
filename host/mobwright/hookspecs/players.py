"""Players joining and leaving, and their levels and gear."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.items.food import Meal
from mobwright.model.items.items import Item
from mobwright.model.rules.events import HealthPool
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Entity, Player


@question
def skill_level(player: Player, skill: Skill) -> int | None:
    """The player's level in an elite skill. Default: their base level."""


@question
def has_permission(player: Player, permission: str) -> bool | None:
    """Whether the player has this permission.

    Default: their groups decide. If none does, they have it if the driver gave it to them or if it
    is for everyone.
    """


@question
def is_gear_usable(player: Player, item: Item) -> bool | None:
    """Whether the player may use it. If not, it counts as a plain item. Default: they may."""


@hookspec
def before_max_health(pool: HealthPool) -> None:
    """A player's maximum health is being worked out. `game.players.refresh` has it done again."""


@hookspec
def after_player_refresh(player: Player) -> None:
    """A player's gear, levels, world, match or life may have changed. Update what depends on it."""


@hookspec
def after_player_join(player: Player) -> None:
    """A player has joined. Their profile may not have loaded yet."""


@hookspec
def after_profile_load(player: Player) -> None:
    """A player's stored data can now be read."""


@hookspec
def before_meal(meal: Meal) -> None:
    """A player has eaten, and is about to heal by two thirds of the food's saturation."""


@hookspec
def after_respawn(player: Player) -> None:
    """A dead player is back, at full health."""


@hookspec
def after_world_change(player: Player) -> None:
    """A player has moved to another world."""


@hookspec
def after_entity_click(player: Player, entity: Entity) -> None:
    """A player has hit an entity that is within reach and is not a living one."""


@hookspec
def after_player_leave(player: Player) -> None:
    """A player is logging out. This is the last chance to store anything for them."""
