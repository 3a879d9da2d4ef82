"""What Minecraft's enchantments on a weapon do besides damage, to elites and plain mobs alike."""

from mobwright.engine.base.context import Part
from mobwright.engine.combat import vanilla_damage
from mobwright.engine.combat.environment import Environment
from mobwright.engine.combat.statuses import Statuses
from mobwright.engine.world.blocks import Blocks
from mobwright.engine.world.movement import Bodies
from mobwright.model.items.items import Item
from mobwright.model.limits import RefusedError
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Vec

_BURN_TICKS_PER_LEVEL = 80
_BANE_AMPLIFIER = 3
_BANE_LEAST_TICKS, _BANE_TICKS_PER_LEVEL = 30, 10
_WIND_BURST_SPEEDS = (1.2, 1.75, 2.2)
_LUNGE_SPEED_PER_LEVEL = 0.458
_RIPTIDE_SPEED_PER_LEVEL = 0.75


class WeaponEffects(Part):
    _bodies: Bodies
    _blocks: Blocks
    _statuses: Statuses
    _environment: Environment

    def after_melee_hit(self, player: Player, weapon: Item, victim: Living) -> None:
        if level := weapon.enchantment("FIRE_ASPECT"):
            self._statuses.ignite(victim, _BURN_TICKS_PER_LEVEL * level)
        if (level := weapon.enchantment("BANE_OF_ARTHROPODS")) > 0 and "arthropod" in victim.flags:
            more_ticks = self._clock.random("bane").between(0, _BANE_TICKS_PER_LEVEL * (level - 1))
            ticks = _BANE_LEAST_TICKS + round(more_ticks)
            self._statuses.apply_potion(victim, "SLOWNESS", ticks, _BANE_AMPLIFIER)
        if vanilla_damage.is_smash(player):
            player.fall_distance = 0.0
            if (level := weapon.enchantment("WIND_BURST")) > 0:
                rise = _WIND_BURST_SPEEDS[min(level, len(_WIND_BURST_SPEEDS)) - 1]
                self._bodies.set_velocity(player, Vec(player.vx, rise, player.vz), willing=True)

    def lunge(self, player: Player, weapon: Item) -> None:
        if (level := weapon.enchantment("LUNGE")) > 0 and skill_of(weapon) is Skill.SPEARS:
            push = Vec(z=_LUNGE_SPEED_PER_LEVEL * level).rotated(yaw=-player.yaw)
            self._bodies.set_velocity(player, player.velocity + push, willing=True)

    def after_throw(self, trident: Item, victim: Living) -> None:
        storms = (
            trident.enchantment("CHANNELING") and self._blocks.weather(victim.world) == "THUNDER"
        )
        if storms and self._is_under_sky(victim):
            self._environment.lightning(victim.location)

    def riptide(self, player: Player, level: int, direction: Vec) -> None:
        """Launches the player in place of the trident."""
        rains = self._blocks.weather(player.world) != "CLEAR" and self._is_under_sky(player)
        if not (rains or self._blocks.material(player.location) == "WATER"):
            raise RefusedError("a trident with Riptide works only in water or rain")
        push = direction.unit() * (_RIPTIDE_SPEED_PER_LEVEL * (level + 1))
        self._bodies.set_velocity(player, player.velocity + push, willing=True)

    def _is_under_sky(self, living: Living) -> bool:
        return self._blocks.highest_y(living.location) < living.y
