"""Elites and damage.

All damage goes through the same stages: `is_damage_vetoed`, the formula, the boss's powers, one of
the three `before_` hooks for damage, the loss of health, and `after_damage`. The steps that plugins
add in a `before_` hook run from the lowest `order` to the highest. These orders are in use:

    100  the default        200  skill bonuses    400  weapon affinity
    150  statuses           300  class effects    900  final limits, such as a cap
"""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.rules.events import Damage, Healing, Hit, Push, StatusOffer, Strike
from mobwright.model.world.entities import Elite, Living


@question
def is_damage_vetoed(victim: Living, attacker: Living | None) -> bool | None:
    """True stops the damage before any formula or power sees it. Default: not vetoed."""


@hookspec
def before_elite_hit(hit: Hit) -> None:
    """A player is about to damage an elite."""


@hookspec
def before_elite_strike(strike: Strike) -> None:
    """An elite is about to damage a player."""


@hookspec
def before_other_damage(damage: Damage) -> None:
    """Any other damage is about to land: fire, a fall, a plain mob's bite, one elite on another.

    Damage between elites can be cancelled, but steps do not change it.
    """


@hookspec
def after_damage(damage: Damage) -> None:
    """Damage of any kind has landed; `amount` is final. If it was lethal, `after_death` follows."""


@hookspec
def after_death(victim: Living, damage: Damage) -> None:
    """A player, a plain mob or an elite has died of this damage."""


@hookspec
def before_heal(healing: Healing) -> None:
    """A player who is hurt is about to be healed."""


@hookspec
def before_status(offer: StatusOffer) -> None:
    """A player is about to get a status. Steps change how long it lasts."""


@hookspec
def before_push(push: Push) -> None:
    """A player is about to be knocked back or thrown, other than by a move of their own."""


@question
def health_scaling_players(elite: Elite) -> int | None:
    """How many players an elite's health is sized for, at its spawn and each phase. Default: 1."""


@question
def is_on_difficulty(entity: Living, difficulty_ids: tuple[str, ...]) -> bool | None:
    """Whether a `difficultyID` filter passes. Default: it does, as in the open world.

    `entity` is the boss for a power or a summon, and the player for loot.
    """


@hookspec
def after_elite_spawn(elite: Elite) -> None:
    """An elite has spawned, and its powers' `on_spawn` has run."""


@hookspec
def after_phase_switch(elite: Elite) -> None:
    """A boss has entered another phase."""


@hookspec
def after_elite_remove(elite: Elite) -> None:
    """An elite has been removed, whether it died or not."""
