"""The one place that picks the formula for damage, by who deals it and who takes it."""

from mobwright._core import reduced_damage
from mobwright.engine.base.context import Part
from mobwright.engine.combat.elite_to_player import Strikes
from mobwright.engine.combat.pipeline import Landed, Pipeline, breakdown
from mobwright.engine.combat.player_to_elite import THORNS_CAUSES, Attack, Hits
from mobwright.engine.combat.wear import Wear
from mobwright.engine.world.sides import is_spared
from mobwright.model.config.mob_properties import MobProperties
from mobwright.model.items import gear
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.rules.events import AttackKind, Damage
from mobwright.model.world.causes import FIRE_CAUSES, Cause
from mobwright.model.world.entities import CombatMode, Elite, Entity, Living, Mob, Player

_THORNS_DAMAGE = (1, 5)
_MAGICAL = (Cause.MAGIC, Cause.POISON, Cause.THORNS)
_BLOCKABLE = (Cause.ENTITY_ATTACK, Cause.PROJECTILE, Cause.ENTITY_EXPLOSION)
_STOPPED_BY_ARMOR = (*_BLOCKABLE, Cause.LIGHTNING, Cause.FIRE, Cause.LAVA, Cause.THORNS)
# The enchantment against each cause, and its points a level.
_SPECIAL_PROTECTION = {
    Cause.PROJECTILE: ("PROJECTILE_PROTECTION", 2),
    Cause.ENTITY_EXPLOSION: ("BLAST_PROTECTION", 2),
    Cause.FALL: ("FEATHER_FALLING", 3),
    **dict.fromkeys(FIRE_CAUSES, ("FIRE_PROTECTION", 2)),
}


class DamageRouter(Part):
    _pipeline: Pipeline
    _wear: Wear
    _hits: Hits
    _strikes: Strikes

    def deal(
        self,
        attacker: Living | None,
        victim: Living,
        amount: float,
        cause: Cause,
        damager: Entity | None = None,
        *,
        multiplier: float = 1.0,
        attack: Attack | None = None,
    ) -> Landed | None:
        """`amount` is Minecraft's own figure, for all but an elite and a player.

        A player's weapon hits an elite by its `attack`, and an elite's strike takes `multiplier`.
        """
        damager = damager or attacker
        if damager is not attacker and is_spared(attacker, victim):
            return None
        if isinstance(attacker, Elite) and isinstance(victim, Player):
            return self._strikes.by_formula(attacker, victim, cause, damager, multiplier)
        if isinstance(attacker, Player) and isinstance(victim, Elite):
            return self._hits.by_formula(
                attacker, victim, attack or Attack(AttackKind.OTHER, None, amount), cause, damager
            )
        if not self._pipeline.allows(victim, attacker, cause):
            return None
        baseline = None
        if isinstance(attacker, Elite) and isinstance(victim, Elite):
            baseline = self._baseline(attacker)
            amount = amount if baseline is None else baseline + attacker.level
        amount = min(max(amount, 0.0), MAX_AMOUNT)
        if isinstance(victim, Mob) and cause in _MAGICAL and baseline is None:
            amount *= victim.species.magic_taken
        lines, unreduced = self._pipeline.given(amount), amount
        if isinstance(victim, Player):
            if cause in _BLOCKABLE and damager and self._strikes.is_blocked(victim, damager):
                return None
            amount, steps = _reduced(victim, amount, cause, self._context.explain)
            lines = breakdown(steps)
        event = Damage(
            amount=amount,
            working=lines,
            victim=victim,
            cause=cause,
            attacker=attacker,
            damager=damager,
        )
        landed = self._pipeline.land(event, whole=baseline is not None)
        if landed and isinstance(victim, Player):
            if cause in _STOPPED_BY_ARMOR:
                self._wear.of_armor(victim, unreduced)
            if isinstance(attacker, Mob) and cause in THORNS_CAUSES:
                self._thorns(victim, attacker)
        return landed

    def wound(self, player: Player, victim: Living, amount: float, cause: Cause) -> Landed | None:
        """A player's damage of just this amount, with no formula and no hit immunity."""
        if isinstance(victim, Elite):
            return self._hits.directly(player, victim, amount, AttackKind.DIRECT, cause, False)
        if not self._pipeline.allows(victim, player, cause):
            return None
        lines = self._pipeline.given(amount)
        damage = Damage(amount=amount, working=lines, victim=victim, cause=cause, attacker=player)
        return self._pipeline.land(damage, paced=False)

    def exactly(self, elite: Elite, victim: Living, amount: float) -> Landed | None:
        """An elite's damage with no formula against players, and no hit immunity."""
        if isinstance(victim, Player):
            return self._strikes.exactly(elite, victim, amount)
        victim.immune_until_tick = 0
        return self.deal(elite, victim, amount, Cause.ENTITY_ATTACK)

    def _thorns(self, player: Player, mob: Mob) -> None:
        for _ in range(self._hits.roll_thorns(player)):
            amount = self._clock.random("thorns").between(*_THORNS_DAMAGE)
            self.deal(player, mob, amount, Cause.THORNS)

    def _baseline(self, attacker: Elite) -> float | None:
        if attacker.combat_mode is CombatMode.NORMALIZED:
            return self._context.combat_settings.normalized_baseline_damage_v3
        return self._settings.get(MobProperties).of(attacker.type).base_damage_v2


def _reduced(
    player: Player, amount: float, cause: Cause, explain: bool
) -> tuple[float, list[tuple[str, float | None, float]] | None]:
    worn = player.gear.armor
    plates = worn if cause in _STOPPED_BY_ARMOR else ()
    special, points = _SPECIAL_PROTECTION.get(cause, ("", 0))
    return reduced_damage(
        amount,
        sum(map(gear.armor_points, plates)),
        sum(map(gear.armor_toughness, plates)),
        player.status_level("RESISTANCE"),
        sum(item.enchantment("PROTECTION") + points * item.enchantment(special) for item in worn),
        explain,
    )
