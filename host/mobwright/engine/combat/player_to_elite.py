"""A player's hit on an elite: the formula's inputs for each kind of attack, and the throttle."""

import weakref
from collections import deque
from collections.abc import MutableMapping

import attrs

import mobwright._core as _core
from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.pipeline import Landed, Pipeline, breakdown, gated
from mobwright.model.items import gear
from mobwright.model.items.items import Equipment, Item, Slot
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.rules.events import AttackKind, Hit
from mobwright.model.rules.skills import Skill, weapon_skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Aim, CombatMode, Elite, Entity, Player
from mobwright.model.world.species import ZOMBIES

_WARNING_INTERVAL_TICKS = 40
THORNS_CAUSES = (Cause.ENTITY_ATTACK, Cause.PROJECTILE)
"""The damage that Thorns answers."""
_CRITICAL_CHANCE_PER_LEVEL = 0.1
_FREE_THORNS_LEVELS = 3
_THORNS_CHANCE_PER_LEVEL = 0.15
_SLAYERS = {
    **dict.fromkeys(("SPIDER", "CAVE_SPIDER", "SILVERFISH"), "BANE_OF_ARTHROPODS"),
    **dict.fromkeys((*ZOMBIES, "SKELETON", "WITHER", "SKELETON_HORSE", "ZOMBIE_HORSE"), "SMITE"),
}
_FORMULA = {
    AttackKind.MELEE: _core.MELEE,
    AttackKind.SWEEP: _core.SWEEP,
    AttackKind.PROJECTILE: _core.PROJECTILE,
    AttackKind.THORNS: _core.THORNS,
    AttackKind.OTHER: _core.OTHER,
    **dict.fromkeys(
        (AttackKind.MISSILE, AttackKind.FIREBALL, AttackKind.STAFF_STRIKE), _core.MAGIC
    ),
}


@attrs.define
class _Clicks:
    ticks: deque[int] = attrs.Factory(deque)
    penalty_until_tick: float = 0
    quiet_until_tick: int = 0


class Throttle(Part):
    """After too many swings in a second, a player hurts no elite for a while."""

    _clicks: MutableMapping[Player, _Clicks] = attrs.Factory(weakref.WeakKeyDictionary)

    def allows(self, player: Player) -> bool:
        settings, now = self._context.combat_settings, self._clock.tick
        if not settings.autoclicker_throttle_enabled:
            return True
        clicks = self._clicks.setdefault(player, _Clicks())
        if now >= clicks.penalty_until_tick:
            clicks.ticks.append(now)
            while clicks.ticks[0] <= now - TICKS_PER_SECOND:
                clicks.ticks.popleft()
            if len(clicks.ticks) <= settings.autoclicker_throttle_max_hits_per_second:
                return True
            clicks.ticks.clear()
            penalty_ticks = settings.autoclicker_throttle_penalty_seconds * TICKS_PER_SECOND
            clicks.penalty_until_tick = now + penalty_ticks
        if now >= clicks.quiet_until_tick:
            clicks.quiet_until_tick = now + _WARNING_INTERVAL_TICKS
            self._display.tell(player, "&cYou are swinging too fast to hurt elites.")
        return False


@attrs.frozen
class Attack:
    """What the formula needs to know of a player's attack."""

    kind: AttackKind
    weapon: Item | None
    force: float
    """A swing's charge, a shot's speed, a spell's power, or else Minecraft's own damage."""
    aim: Aim | None = None
    """What was settled when a shot or a spell was launched."""


class Hits(Part):
    _queries: Queries
    _pipeline: Pipeline
    _throttle: Throttle

    def by_formula(
        self, player: Player, elite: Elite, attack: Attack, cause: Cause, damager: Entity | None
    ) -> Landed | None:
        hit = self._open(player, elite, attack.kind, cause, damager, attack.weapon)
        if hit is None:
            return None
        if attack.kind is not AttackKind.PROJECTILE and gear.is_bow(hit.weapon):
            hit.skill = None
        if aim := attack.aim:
            hit.cast = aim.cast
            self._calculate(hit, attack.force, aim.skill_level, aim.critical)
        else:
            self._calculate(hit, attack.force, self._level(player, hit.skill), self._crits(player))
        # A swing that hit immunity drops makes no event, so the throttle does not count it.
        counted = attack.kind is AttackKind.MELEE and not self._pipeline.is_immune(
            elite, hit.amount
        )
        if counted and not self._throttle.allows(player):
            self._pipeline.report_cancelled(hit, "the autoclicker throttle")
            return None
        return self._pipeline.land(hit)

    def take_aim(self, player: Player, weapon: Item | None, speed: float) -> Aim:
        return Aim(self._level(player, weapon_skill_of(weapon)), speed, self._crits(player))

    def roll_thorns(self, player: Player) -> int:
        """Rolls for each piece of armour that has Thorns."""
        levels = (piece.enchantment("THORNS") for piece in player.gear.armor)
        random = self._clock.random("thorns")
        return sum(random.chance(_THORNS_CHANCE_PER_LEVEL * level) for level in levels if level)

    def thorns(self, player: Player, elite: Elite) -> None:
        levels = sum(
            max(0, p.enchantment("THORNS") - _FREE_THORNS_LEVELS) for p in player.gear.armor
        )
        if not (
            levels
            and self._context.item_settings.use_elite_enchantments
            and self.roll_thorns(player)
        ):
            return
        if hit := self._open(player, elite, AttackKind.THORNS, Cause.THORNS, player, None):
            level = self._level(player, weapon_skill_of(player.gear.main_hand))
            self._calculate(hit, levels, level, self._crits(player))
            self._pipeline.land(hit)

    def directly(
        self,
        player: Player,
        elite: Elite,
        amount: float,
        attack: AttackKind,
        cause: Cause,
        by_weapon: bool,
        name: str = "base",
        critical: bool = False,
        tags: frozenset[str] = frozenset(),
    ) -> Landed | None:
        weapon = player.gear.main_hand if by_weapon else None
        hit = self._open(player, elite, attack, cause, player, weapon)
        if hit is None:
            return None
        hit.raw = hit.amount = amount
        hit.by_weapon, hit.working = by_weapon, self._pipeline.given(amount, name)
        hit.critical, hit.tags = critical, tags
        hit.source = None if name == "base" else name
        return self._pipeline.land(hit, paced=False)

    def basic_hit(self, elite: Elite, level: int) -> float:
        scaled = elite.combat_mode is CombatMode.SCALED
        raw, _, _ = _core.hit_damage(
            attack=_core.MELEE,
            force=1.0,
            speed=0.0,
            heavy=False,
            skill_level=level,
            weapon_level=level if scaled else elite.level,
            strength=0.0,
            weakness=0.0,
            sharpness_levels=0,
            slayer_level=0,
            critical=False,
            level=elite.level,
            scaled_health=elite.max_health if scaled else None,
            health_multiplier=elite.boss.health_multiplier,
            health_cap=self._context.host_settings.limits.max_health,
            damage_modifier=1.0,
            combat_multiplier=1.0,
            explain=False,
        )
        return raw * self._context.combat_settings.to_elite(elite.combat_mode)

    def _open(
        self,
        player: Player,
        elite: Elite,
        attack: AttackKind,
        cause: Cause,
        damager: Entity | None,
        weapon: Item | None,
    ) -> Hit | None:
        if not self._pipeline.allows(elite, player, cause):
            return None
        return Hit(
            amount=0.0,
            victim=elite,
            attacker=player,
            cause=cause,
            damager=damager,
            attack=attack,
            weapon=weapon,
            skill=weapon_skill_of(weapon),
        )

    def _level(self, player: Player, skill: Skill | None) -> int:
        return self._queries.skill_level(player, skill) if skill else 1

    def _crits(self, player: Player) -> bool:
        levels = player.gear.enchantment("elitemobs:critical_strikes")
        most = self._context.combat_settings.maximum_critical_strike_chance
        chance = min(most, _CRITICAL_CHANCE_PER_LEVEL * levels)
        return chance > 0 and self._clock.random("crits").chance(chance)

    def _calculate(self, hit: Hit, force: float, skill_level: int, critical: bool) -> None:
        player, figures = hit.attacker, (force, skill_level, critical)
        hit.raw, hit.amount, steps = self._formula(hit, player.gear, hit.weapon, *figures)
        hit.critical, hit.working = critical, breakdown(steps)
        if self._context.explain and (ungated := player.ungated_gear):
            hands = (Slot.MAIN_HAND, Slot.OFF_HAND) if hit.weapon else ()
            weapon = next(
                (ungated[it] for it in hands if player.gear[it] == hit.weapon), hit.weapon
            )
            _, _, steps = self._formula(hit, ungated, weapon, *figures)
            hit.working = gated(breakdown(steps), hit.amount)

    def _formula(
        self,
        hit: Hit,
        worn: Equipment,
        weapon: Item | None,
        force: float,
        skill_level: int,
        critical: bool,
    ) -> tuple[float, float, list[tuple[str, float | None, float]] | None]:
        player, elite, settings = hit.attacker, hit.victim, self._context.combat_settings
        slayer = (
            _SLAYERS.get(elite.type) if self._context.item_settings.use_elite_enchantments else None
        )
        strength, weakness = player.status_level("STRENGTH"), player.status_level("WEAKNESS")
        if _FORMULA[hit.attack] == _core.MAGIC:
            # A spell goes by its own weapon's enchantments alone.
            worn, slayer, strength, weakness = Equipment(weapon), None, 0, 0
        is_swung_bow = hit.attack is not AttackKind.PROJECTILE and gear.is_bow(weapon)
        return _core.hit_damage(
            _FORMULA[hit.attack],
            force,
            gear.attack_speed(weapon),
            gear.is_heavy(weapon),
            skill_level,
            0 if is_swung_bow else gear.weapon_level(weapon),
            settings.strength_damage_multiplier_v2 * strength,
            settings.weakness_damage_multiplier_v2 * weakness,
            worn.enchantment("SHARPNESS") + worn.enchantment("POWER"),
            worn.main_hand.enchantment(slayer) if slayer and worn.main_hand else 0,
            critical,
            elite.level,
            elite.max_health if elite.combat_mode is CombatMode.SCALED else None,
            elite.boss.health_multiplier,
            self._context.host_settings.limits.max_health,
            elite.boss.damage_modifiers.get(weapon.material if weapon else "AIR", 1.0),
            settings.to_elite(elite.combat_mode),
            self._context.explain,
        )
