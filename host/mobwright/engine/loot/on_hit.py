"""What a hit sets off: the anti-exploit checks, items' on-hit effects, and Lightning."""

from mobwright.engine.base.context import Part
from mobwright.engine.base.settings import Lightning
from mobwright.engine.combat.actions import Combat
from mobwright.engine.loot.anti_exploit import AntiExploit
from mobwright.engine.loot.item_effects import ItemEffects
from mobwright.engine.world.index import World
from mobwright.model.items import gear
from mobwright.model.items.enchantments import ELITE
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Player
from mobwright.model.world.geometry import Box, Vec

_BOLT_CHANCE_PER_SQUARED_LEVEL = 0.001
_BOLT_REACH = 2.5
_BOLT_DAMAGE_PER_WEAPON_LEVEL = 2.5
_WEAPON_ATTACKS = (
    AttackKind.MELEE,
    AttackKind.SWEEP,
    AttackKind.PROJECTILE,
    AttackKind.MISSILE,
    AttackKind.FIREBALL,
    AttackKind.STAFF_STRIKE,
)
_WEAPON_CAUSES = (Cause.ENTITY_ATTACK, Cause.ENTITY_SWEEP_ATTACK, Cause.PROJECTILE)


class OnHit(Part):
    _world: World
    _combat: Combat
    _anti_exploit: AntiExploit
    _item_effects: ItemEffects

    def after_damage(self, damage: Damage) -> None:
        """What damage sets off besides itself: exploit checks, on-hit effects and Lightning."""
        victim, wielder = damage.victim, self._wielder(damage)
        if isinstance(victim, Elite):
            self._anti_exploit.check(victim, damage, wielder)
        if wielder:
            self._item_effects.hit(wielder, victim)
            if isinstance(victim, Elite):
                self._roll_lightning(wielder, victim)

    def _wielder(self, damage: Damage) -> Player | None:
        """The player whose melee, sweep or projectile hit it is."""
        if isinstance(damage, Hit):
            return damage.attacker if damage.attack in _WEAPON_ATTACKS else None
        by_weapon = damage.cause in _WEAPON_CAUSES and not self._nesting.active
        return damage.attacker if by_weapon and isinstance(damage.attacker, Player) else None

    def _roll_lightning(self, player: Player, victim: Elite) -> None:
        weapon, name = player.gear.main_hand, ELITE["lightning"]
        level = weapon.enchantment(name) if weapon else 0
        if not level or self._clock.cooldown(player, name):
            return
        lightning = self._context.enchantments.special(Lightning)
        chance = level * level * _BOLT_CHANCE_PER_SQUARED_LEVEL
        if not (
            lightning.is_enabled and self._clock.random("lightning enchantment").chance(chance)
        ):
            return
        wait_ticks = round(lightning.minimum_cooldown_seconds * TICKS_PER_SECOND)
        self._clock.set_cooldown(player, name, wait_ticks)
        at, bolt = victim.location, f"e{self._world.next_serial()}"
        self._emit(Spawned(bolt, "LIGHTNING_BOLT", "Lightning Bolt", at, Vec()))
        self._emit(Removed(bolt))
        damage = _BOLT_DAMAGE_PER_WEAPON_LEVEL * gear.weapon_level(weapon)
        reach = Box.around(at, _BOLT_REACH, _BOLT_REACH, _BOLT_REACH)
        for elite in self._world.living_in(at.world, reach):
            if isinstance(elite, Elite):
                self._combat.hit(player, elite, damage, name="lightning")
