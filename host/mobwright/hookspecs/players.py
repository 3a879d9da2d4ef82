"""Players: their coming and going, their levels and their gear."""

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
    """Default: what their groups say; else whether the driver gave it, or it is for everyone."""


@question
def is_gear_usable(player: Player, item: Item) -> bool | None:
    """An unusable item counts as a plain one of its material. Default: usable."""


@hookspec
def before_max_health(pool: HealthPool) -> None:
    """A player's maximum health is being worked out. `game.players.refresh` has it done again."""


@hookspec
def after_player_refresh(player: Player) -> None:
    """Their gear, levels, world, match or life may have changed. Renew what depends on those."""


@hookspec
def after_player_join(player: Player) -> None:
    """They are in the world. Their profile may not have loaded yet."""


@hookspec
def after_profile_load(player: Player) -> None:
    """Their stored data can now be read."""


@hookspec
def before_meal(meal: Meal) -> None:
    """They have eaten, and are about to heal by two thirds of the food's saturation."""


@hookspec
def after_respawn(player: Player) -> None:
    """They were dead, and are back at full health."""


@hookspec
def after_world_change(player: Player) -> None:
    """They are in another world."""


@hookspec
def after_entity_click(player: Player, entity: Entity) -> None:
    """They have hit something within reach that is not alive."""


@hookspec
def after_player_leave(player: Player) -> None:
    """They are leaving. This is the last chance to store anything."""
