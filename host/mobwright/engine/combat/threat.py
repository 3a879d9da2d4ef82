"""Threat, taunts, and the player whom they turn an elite to."""

from mobwright.engine.base.context import Part
from mobwright.engine.combat.triggers import Triggers
from mobwright.engine.world.index import World
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.entities import Elite, Mob, Player

TAUNTED = "TAUNTED"
SCARED = "SCARED"
THREAT_RANGE = 35
_LOUD_LEVELS_TO_DOUBLE = 3


def add(elite: Elite, player: Player, damage: float) -> None:
    loudness = 1 + player.gear.enchantment("elitemobs:loud_strikes") / _LOUD_LEVELS_TO_DOUBLE
    elite.threat[player.id] = min(elite.threat.get(player.id, 0.0) + damage * loudness, MAX_AMOUNT)


class Threat(Part):
    _world: World
    _triggers: Triggers

    def react_to_hit(self, elite: Elite, player: Player) -> None:
        if not self.target_top_threat(elite) and elite.target is None:
            self.set_target(elite, player)

    def target_top_threat(self, elite: Elite) -> bool:
        """Targets its taunter, or else whoever has the most threat. False if there is nobody."""
        ranked = sorted(elite.threat, key=lambda player_id: -elite.threat[player_id])
        if taunt := elite.statuses.get(TAUNTED):
            ranked.insert(0, taunt.status.source or "")
        for player in map(self._world.entity, ranked):
            if isinstance(player, Player) and is_within(elite, player, THREAT_RANGE):
                self.set_target(elite, player)
                return True
        return False

    def set_target(self, mob: Mob, target: Player) -> None:
        if mob.target is target or not mob.alive or mob.loyalty:
            return
        mob.target = target
        if isinstance(mob, Elite):
            self.enter_combat(mob, target)
            self._triggers.fire(mob, Trigger.TARGET_CHANGED, target)

    def enter_combat(self, elite: Elite, player: Player) -> None:
        if not elite.in_combat and elite.alive:
            elite.in_combat = True
            self._events.combat_entered(elite)
            self._triggers.fire(elite, Trigger.ENTER_COMBAT, player)

    def hold_in_combat(self, elite: Elite, ticks: int) -> None:
        elite.calm_from_tick = max(elite.calm_from_tick, self._clock.tick + ticks)


def is_within(mob: Mob, player: Player, reach: float) -> bool:
    return player.fighting and mob.distance_to(player) <= reach
