"""An elite's strike on a player, and the shield that may meet it."""

from mobwright._core import strike_damage
from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.pipeline import Landed, Pipeline, breakdown, gated
from mobwright.engine.combat.player_to_elite import THORNS_CAUSES, Hits
from mobwright.engine.combat.wear import unbreaking_chance
from mobwright.model.items import gear
from mobwright.model.items.items import Equipment, Slot
from mobwright.model.protocol.effects import ItemWorn
from mobwright.model.rules.events import Strike, WorkingLine
from mobwright.model.rules.skills import Skill
from mobwright.model.world.causes import FIRE_CAUSES, Cause
from mobwright.model.world.entities import CombatMode, Elite, Entity, Player, Projectile
from mobwright.model.world.geometry import Vec

CREEPER_POWER = 3.0
FIREBALL_POWER = 1.0
BROKEN_SHIELD = "shield:broken"
"""The cooldown during which a player's shield blocks nothing."""
SHIELD_DELAY_TICKS = 5
_SHIELD_WEAR = 5
_SPECIAL_PROTECTION = {
    Cause.PROJECTILE: "PROJECTILE_PROTECTION",
    Cause.ENTITY_EXPLOSION: "BLAST_PROTECTION",
    **dict.fromkeys(FIRE_CAUSES, "FIRE_PROTECTION"),
}


class Strikes(Part):
    _queries: Queries
    _pipeline: Pipeline
    _hits: Hits

    def by_formula(
        self, elite: Elite, player: Player, cause: Cause, damager: Entity | None, multiplier: float
    ) -> Landed | None:
        if not self._pipeline.allows(player, elite, cause):
            return None
        blocked = self.is_blocked(player, damager or elite)
        if blocked and cause is Cause.PROJECTILE:
            return None
        settings = self._context.combat_settings
        armor_skill = self._queries.skill_level(player, Skill.ARMOR)

        def against(worn: Equipment) -> tuple[float, float, list[WorkingLine] | None]:
            gear_score, amount, steps = strike_damage(
                armor_skill if elite.combat_mode is CombatMode.SCALED else elite.level,
                settings.strength_damage_multiplier_v2 * elite.status_level("STRENGTH"),
                settings.weakness_damage_multiplier_v2 * elite.status_level("WEAKNESS"),
                _falloff(elite, player, damager),
                elite.boss.damage_multiplier,
                multiplier,
                settings.to_player(elite.combat_mode),
                armor_skill,
                sum(map(gear.armor_level, worn.armor)),
                worn.enchantment("PROTECTION")
                + worn.enchantment(_SPECIAL_PROTECTION.get(cause, "")),
                player.skill_health,
                player.guarded_health,
                settings.resistance_damage_multiplier_v2 * player.status_level("RESISTANCE"),
                settings.blocking_damage_reduction if blocked else 0.0,
                self._context.explain,
            )
            return gear_score, amount, breakdown(steps)

        gear_score, amount, lines = against(player.gear)
        if self._context.explain and player.ungated_gear:
            lines = gated(against(player.ungated_gear)[2], amount)
        strike = Strike(
            amount=amount,
            working=lines,
            victim=player,
            attacker=elite,
            cause=cause,
            damager=damager,
            gear_score=gear_score,
            blocked=blocked,
        )
        landed = self._pipeline.land(strike)
        if landed and cause in THORNS_CAUSES:
            self._hits.thorns(player, elite)
        return landed

    def exactly(self, elite: Elite, player: Player, amount: float) -> Landed | None:
        if not self._pipeline.allows(player, elite, Cause.ENTITY_ATTACK):
            return None
        strike = Strike(
            amount=amount,
            working=self._pipeline.given(amount),
            victim=player,
            attacker=elite,
            cause=Cause.ENTITY_ATTACK,
            damager=elite,
        )
        return self._pipeline.land(strike, paced=False)

    def faces(self, player: Player, source: Entity) -> bool:
        """Whether their shield is up and towards the source."""
        since = player.shield_since_tick
        if since is None or self._clock.tick - since < SHIELD_DELAY_TICKS:
            return False
        if shield_slot(player) is None or self._clock.cooldown(player, BROKEN_SHIELD):
            return False
        look = player.location.direction
        return Vec(look.x, 0, look.z).dot(source.location - player.location) > 0

    def is_blocked(self, player: Player, source: Entity) -> bool:
        """As `faces`. If so, the shield takes the wear."""
        if not self.faces(player, source) or (slot := shield_slot(player)) is None:
            return False
        if self._clock.random("wear").chance(unbreaking_chance(player.equipment[slot])):
            self._emit(ItemWorn(player.id, slot, _SHIELD_WEAR))
        return True


def _falloff(elite: Elite, player: Player, damager: Entity | None) -> float:
    """As in EliteMobs, it goes by the distance to the elite itself, and not to its blast."""
    if elite.type == "CREEPER":
        radius = CREEPER_POWER
    elif elite.type == "GHAST" and isinstance(damager, Projectile) and damager.type == "FIREBALL":
        radius = FIREBALL_POWER if damager.payload.power is None else damager.payload.power
    else:
        return 1.0
    return max(0.0, 1 - elite.distance_to(player) / radius) if radius > 0 else 0.0


def shield_slot(player: Player) -> Slot | None:
    for slot in (Slot.OFF_HAND, Slot.MAIN_HAND):
        item = player.equipment[slot]
        if item and item.material == "SHIELD":
            return slot
    return None
