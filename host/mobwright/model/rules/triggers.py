"""The moments at which a boss's powers run."""

import enum

import attrs

from mobwright.model.rules.events import Cancellable
from mobwright.model.world.entities import Living


class Trigger(enum.StrEnum):
    """Named as the Lua hooks are."""

    SPAWN = "on_spawn"
    """The boss has spawned, or has entered a new phase."""
    TICK = "on_game_tick"
    """Each tick, from the one after the spawn."""
    DAMAGED = "on_boss_damaged"
    """Any damage to the boss. It can be cancelled, but not changed."""
    DAMAGED_BY_PLAYER = "on_boss_damaged_by_player"
    """A player's hit, after the formula and before the boss's health drops."""
    REINFORCEMENT_DAMAGED = "on_reinforcement_damaged_by_player"
    """A player's hit on an elite that this boss has summoned."""
    DAMAGED_BY_ELITE = "on_boss_damaged_by_elite"
    """Another elite's hit. It can be cancelled, but not changed."""
    PLAYER_DAMAGED = "on_player_damaged_by_boss"
    """The boss, its projectile or its power is about to hurt a player."""
    ENTER_COMBAT = "on_enter_combat"
    """The boss has entered combat, by hitting or targeting a player or being hit by one."""
    EXIT_COMBAT = "on_exit_combat"
    """No player is in its follow range, or its phase has ended, or it has gone home."""
    HEAL = "on_heal"
    """It is about to be healed."""
    TARGET_CHANGED = "on_boss_target_changed"
    """The boss has chosen a player as its target."""
    DEATH = "on_death"
    """It has died. Tasks that are started here run for up to 200 ticks."""
    PHASE_SWITCH = "on_phase_switch"
    """A new phase has begun, after that phase's `on_spawn`."""
    ZONE_ENTER = "on_zone_enter"
    """Someone has entered the zone of one of its EliteScripts that listens for that."""
    ZONE_LEAVE = "on_zone_leave"
    """Someone has left such a zone."""
    MIND_ACTION = "on_mind_action"
    """Accepted, but never run: behaviour programs are not played."""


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
