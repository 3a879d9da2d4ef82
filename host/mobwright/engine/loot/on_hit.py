"""What a player's gear does by itself: its potion effects, worn or on a hit, and Lightning."""

import weakref
from collections.abc import MutableMapping

import attrs

from mobwright.engine.base.clock import Timer
from mobwright.engine.base.context import Part
from mobwright.engine.base.settings import Lightning, PotionSettings
from mobwright.engine.combat.actions import Combat
from mobwright.engine.combat.statuses import Statuses, potion_status
from mobwright.engine.loot.anti_exploit import AntiExploit
from mobwright.engine.mobs.unsupported import inert_gap
from mobwright.engine.world.index import World
from mobwright.model.items import gear
from mobwright.model.items.enchantments import ELITE, UNPLAYED
from mobwright.model.items.items import ItemEffect
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol.effects import Removed, Spawned
from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.world import names
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Player
from mobwright.model.world.geometry import Box, Vec

_RENEWAL_TICKS = 20
_CONTINUOUS_TICKS = 40
_NIGHT_VISION_TICKS = 300
"""With less than 200 left, the screen flickers."""
_INSTANT_COOLDOWN_TICKS = 100
_INSTANT = ("INSTANT_HEALTH", "INSTANT_DAMAGE", "SATURATION")
_NEVER = ("ABSORPTION", "HEALTH_BOOST")
_RESISTED_BY_BOSSES = ("LEVITATION", "SLOWNESS", "BLINDNESS")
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


class ItemEffects(Part):
    _statuses: Statuses
    _combat: Combat
    _renewals: dict[Player, Timer] = attrs.Factory(dict)
    _unplayed_reported: MutableMapping[Player, set[str]] = attrs.Factory(weakref.WeakKeyDictionary)

    def gear_changed(self, player: Player) -> None:
        if player not in self._renewals and _effects(player, on_hit=False):
            renewal = self._clock.every(_RENEWAL_TICKS, lambda: self._renew(player), first=1)
            self._renewals[player] = renewal
        for name in (
            name for item in player.gear for name in item.enchantments if name in UNPLAYED
        ):
            reported = self._unplayed_reported.setdefault(player, set())
            if name not in reported:
                reported.add(name)
                self._display.unsupported(inert_gap(name))

    def _renew(self, player: Player) -> None:
        effects = _effects(player, on_hit=False) if player.present else []
        if not effects:
            self._renewals.pop(player).cancel()
        for each in effects:
            if not self._is_overridden(player, each):
                ticks = _NIGHT_VISION_TICKS if each.effect == "NIGHT_VISION" else _CONTINUOUS_TICKS
                self._give_wearer(player, each, ticks)

    def _is_overridden(self, player: Player, effect: ItemEffect) -> bool:
        running = player.statuses.get(effect.effect)
        if running is None:
            return False
        lasts = running.last_tick - self._clock.tick > _CONTINUOUS_TICKS
        stronger = running.status.level > effect.amplifier + 1
        return stronger or (lasts and effect.effect != "NIGHT_VISION")

    def hit(self, player: Player, victim: Living) -> None:
        hardy = isinstance(victim, Elite) and victim.boss.health_multiplier > 1
        for each in _effects(player, on_hit=True):
            ticks = (
                self._settings.get(PotionSettings).on_hit_seconds(each.effect) * TICKS_PER_SECOND
            )
            if not each.on_target:
                self._give_wearer(player, each, ticks)
            elif each.effect in _INSTANT:
                # As the player's own damage: other damage is lost in the hit's immunity.
                if once := potion_status(victim, each.effect, 1, each.amplifier):
                    self._statuses.apply(victim, attrs.evolve(once, source=player.id))
            elif not (hardy and each.effect in _RESISTED_BY_BOSSES):
                self._statuses.apply_potion(victim, each.effect, ticks, each.amplifier)

    def _give_wearer(self, player: Player, effect: ItemEffect, ticks: int) -> None:
        cooldown = f"item effect {effect.effect}"
        if effect.effect not in _INSTANT:
            self._statuses.apply_potion(player, effect.effect, ticks, effect.amplifier)
        elif player.alive and not self._clock.cooldown(player, cooldown):
            self._clock.set_cooldown(player, cooldown, _INSTANT_COOLDOWN_TICKS)
            if effect.effect == "INSTANT_HEALTH":
                self._combat.heal(player, effect.amplifier + 1)
            elif effect.effect == "INSTANT_DAMAGE":
                self._combat.hurt(player, effect.amplifier + 1, Cause.MAGIC)
            else:
                # The driver owns hunger, and one tick of Saturation feeds just that many points.
                self._statuses.apply_potion(player, effect.effect, 1, effect.amplifier)


def _effects(player: Player, *, on_hit: bool) -> list[ItemEffect]:
    worn = (each for item in player.gear for each in item.effects)
    wanted = (each for each in worn if each.on_hit is on_hit and each.effect not in _NEVER)
    # An item outlives the release that made it, and the names that that one knew.
    return [each for each in wanted if each.effect in names.potion_effects().current]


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
