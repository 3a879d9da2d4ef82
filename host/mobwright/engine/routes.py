"""Which rules an attack follows, by who makes it and who takes it."""

from typing import TYPE_CHECKING

from mobwright._core import reduced_damage
from mobwright.engine import companions, hits, strikes, wear
from mobwright.engine.damage import Landed, working
from mobwright.model.config.mob_properties import MobProperties
from mobwright.model.items import gear
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.rules.events import Damage
from mobwright.model.world.causes import FIRE_CAUSES, Cause
from mobwright.model.world.entities import CombatMode, Elite, Entity, Living, Mob, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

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


def damage(
    engine: "Engine",
    attacker: Living | None,
    victim: Living,
    amount: float,
    cause: Cause,
    damager: Entity | None = None,
    *,
    multiplier: float = 1.0,
) -> Landed | None:
    """`amount` is Minecraft's own figure, which the formula for an elite and a player ignores."""
    damager = damager or attacker
    if damager is not attacker and is_spared(attacker, victim):
        return None
    if isinstance(attacker, Elite) and isinstance(victim, Player):
        return strikes.by_formula(engine, attacker, victim, cause, damager, multiplier)
    if isinstance(attacker, Player) and isinstance(victim, Elite):
        return hits.by_other_means(engine, attacker, victim, amount, cause, damager)
    if not engine.pipeline.allows(victim, attacker, cause):
        return None
    baseline = None
    if isinstance(attacker, Elite) and isinstance(victim, Elite):
        baseline = _baseline(engine, attacker)
        amount = amount if baseline is None else baseline + attacker.level
    amount = min(max(amount, 0.0), MAX_AMOUNT)
    if isinstance(victim, Mob) and cause in _MAGICAL and baseline is None:
        amount *= victim.species.magic_taken
    lines, unreduced = engine.pipeline.given(amount), amount
    if isinstance(victim, Player):
        if cause in _BLOCKABLE and damager and strikes.is_blocked(engine, victim, damager):
            return None
        amount, steps = _reduced(victim, amount, cause, engine.explain)
        lines = working(steps)
    event = Damage(
        amount=amount, working=lines, victim=victim, cause=cause, attacker=attacker, damager=damager
    )
    landed = engine.pipeline.land(event, whole=baseline is not None)
    if landed and isinstance(victim, Player):
        if cause in _STOPPED_BY_ARMOR:
            wear.of_armor(engine, victim, unreduced)
        if isinstance(attacker, Mob) and cause in hits.PRICKING_CAUSES:
            _prick(engine, victim, attacker)
    return landed


def _prick(engine: "Engine", player: Player, mob: Mob) -> None:
    for _ in range(hits.thorns_that_prick(engine, player)):
        amount = engine.clock.random("thorns").between(*_THORNS_DAMAGE)
        damage(engine, player, mob, amount, Cause.THORNS)


def is_spared(owner: Living | None, victim: Living) -> bool:
    """No shot or blast hurts its owner or the owner's mount, nor a player's any friend."""
    if owner is None:
        return False
    if companions.is_on_players_side(owner):
        return companions.is_on_players_side(victim)
    mount = owner.mount if isinstance(owner, Elite) else None
    return victim in (owner, owner.vehicle, mount) or victim.vehicle is owner


def _baseline(engine: "Engine", attacker: Elite) -> float | None:
    if attacker.combat_mode is CombatMode.NORMALIZED:
        return engine.combat_settings.normalized_baseline_damage_v3
    return engine.settings.get(MobProperties).of(attacker.type).base_damage_v2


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
