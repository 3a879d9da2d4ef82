"""Lightning and Hunter. Critical Strikes is part of a hit, and Loud Strikes of threat."""

from typing import TYPE_CHECKING

from mobwright.engine.item_settings import Hunter, Lightning
from mobwright.model.items import gear
from mobwright.model.items.enchantments import ELITE
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Box, Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_BOLT_CHANCE_PER_SQUARED_LEVEL = 0.001
_BOLT_REACH = 2.5
_BOLT_DAMAGE_PER_WEAPON_LEVEL = 2.5


def hunter_bonus(engine: "Engine", player: Player) -> float:
    hunter = engine.items.enchantments.special(Hunter)
    levels = sum(piece.enchantment(ELITE["hunter"]) for piece in player.gear.armor)
    return levels * hunter.hunter_spawn_bonus if hunter.is_enabled else 0.0


def roll_lightning(engine: "Engine", player: Player, victim: Elite) -> None:
    weapon, name = player.gear.main_hand, ELITE["lightning"]
    level = weapon.enchantment(name) if weapon else 0
    if not level or engine.clock.cooldown(player, name):
        return
    lightning = engine.items.enchantments.special(Lightning)
    chance = level * level * _BOLT_CHANCE_PER_SQUARED_LEVEL
    if not (lightning.is_enabled and engine.clock.random("lightning enchantment").chance(chance)):
        return
    wait_ticks = round(lightning.minimum_cooldown_seconds * TICKS_PER_SECOND)
    engine.clock.set_cooldown(player, name, wait_ticks)
    at, bolt = victim.location, f"e{engine.world.next_serial()}"
    engine.emit(Spawned(bolt, "LIGHTNING_BOLT", "Lightning Bolt", at, Vec()))
    engine.emit(Removed(bolt))
    damage = _BOLT_DAMAGE_PER_WEAPON_LEVEL * gear.weapon_level(weapon)
    reach = Box.around(at, _BOLT_REACH, _BOLT_REACH, _BOLT_REACH)
    for elite in engine.world.living_in(at.world, reach):
        if isinstance(elite, Elite):
            engine.combat.hit(player, elite, damage, name="lightning")
