"""The moments at which a boss's powers run."""

import enum

import attrs

from mobwright.model.entities import Living
from mobwright.model.events import Cancellable


class Trigger(enum.StrEnum):
    """Named as the Lua hooks are."""

    SPAWN = "on_spawn"
    TICK = "on_game_tick"
    DAMAGED = "on_boss_damaged"
    DAMAGED_BY_PLAYER = "on_boss_damaged_by_player"
    REINFORCEMENT_DAMAGED = "on_reinforcement_damaged_by_player"
    DAMAGED_BY_ELITE = "on_boss_damaged_by_elite"
    PLAYER_DAMAGED = "on_player_damaged_by_boss"
    ENTER_COMBAT = "on_enter_combat"
    EXIT_COMBAT = "on_exit_combat"
    HEAL = "on_heal"
    TARGET_CHANGED = "on_boss_target_changed"
    DEATH = "on_death"
    PHASE_SWITCH = "on_phase_switch"
    ZONE_ENTER = "on_zone_enter"
    ZONE_LEAVE = "on_zone_leave"
    MIND_ACTION = "on_mind_action"


_ADJUSTABLE = (Trigger.DAMAGED_BY_PLAYER, Trigger.REINFORCEMENT_DAMAGED, Trigger.PLAYER_DAMAGED)


@attrs.frozen
class Occasion:
    """One firing of a trigger.

    `other` is the other party: the player, the attacking elite or whoever crossed a zone.
    `event` is the `Damage`, or for a spawn or a heal just something to cancel.
    """

    trigger: Trigger
    other: Living | None = None
    event: Cancellable | None = None

    @property
    def adjustable(self) -> bool:
        """Whether a power may change the amount of the damage, and not only cancel it."""
        return self.trigger in _ADJUSTABLE
