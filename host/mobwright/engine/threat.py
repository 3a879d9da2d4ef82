"""Whom a mob attacks, and when an elite is in combat."""

from typing import TYPE_CHECKING

from mobwright.engine import announcements, tempers
from mobwright.model.limits import MAX_AMOUNT
from mobwright.model.rules.triggers import Trigger
from mobwright.model.world.entities import Elite, Living, Mob, Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

TAUNTED = "TAUNTED"
SCARED = "SCARED"
THREAT_RANGE = 35
_DRAGON_COMBAT_RANGE = 200
_DROWSY_RANGE_FACTOR = 1 / 3
_LOUD_LEVELS_TO_DOUBLE = 3


def add(elite: Elite, player: Player, damage: float) -> None:
    loudness = 1 + player.gear.enchantment("elitemobs:loud_strikes") / _LOUD_LEVELS_TO_DOUBLE
    elite.threat[player.id] = min(elite.threat.get(player.id, 0.0) + damage * loudness, MAX_AMOUNT)


def answer_hit(engine: "Engine", elite: Elite, player: Player) -> None:
    if not turn_to_greatest(engine, elite) and elite.target is None:
        set_target(engine, elite, player)


def turn_to_greatest(engine: "Engine", elite: Elite) -> bool:
    """Targets whoever has taunted it, or else has the most threat. False if nobody is eligible."""
    ranked = sorted(elite.threat, key=lambda player_id: -elite.threat[player_id])
    if taunt := elite.statuses.get(TAUNTED):
        ranked.insert(0, taunt.status.source or "")
    for player in map(engine.world.entity, ranked):
        if isinstance(player, Player) and _within(elite, player, THREAT_RANGE):
            set_target(engine, elite, player)
            return True
    return False


def look_around(engine: "Engine", mob: Mob) -> None:
    """Finds a target for a mob that has none."""
    if not mob.species.picks_targets:
        return
    reach = mob.follow_range * (_DROWSY_RANGE_FACTOR if is_drowsy(mob) else 1)
    if mob.dragon_phase:
        reach = _DRAGON_COMBAT_RANGE
    near = engine.world.players_near(mob, reach)
    seen = [it for it in near if it.fighting and tempers.is_roused_by(engine, mob, it)]
    if seen and not (isinstance(mob, Elite) and turn_to_greatest(engine, mob)):
        set_target(engine, mob, min(seen, key=mob.distance_to))


def is_drowsy(mob: Mob) -> bool:
    return (
        isinstance(mob, Elite)
        and not mob.in_combat
        and mob.first_phase.is_regional_boss
        and not mob.boss.alert
    )


def can_keep(mob: Mob, target: Living) -> bool:
    if isinstance(target, Player):
        return _within(mob, target, _memory_range(mob))
    return tempers.may_fight(mob, target) and mob.distance_to(target) <= _memory_range(mob)


def set_target(engine: "Engine", mob: Mob, target: Player) -> None:
    if mob.target is target or not mob.alive or mob.loyalty:
        return
    mob.target = target
    if isinstance(mob, Elite):
        enter_combat(engine, mob, target)
        engine.bosses.fire(mob, Trigger.TARGET_CHANGED, target)


def enter_combat(engine: "Engine", elite: Elite, player: Player) -> None:
    if not elite.in_combat and elite.alive:
        elite.in_combat = True
        announcements.run_commands(engine, elite.boss.on_combat_enter_commands)
        engine.bosses.fire(elite, Trigger.ENTER_COMBAT, player)


def leave_combat(engine: "Engine", elite: Elite) -> None:
    elite.target = elite.next_attack_tick = None
    if elite.in_combat:
        elite.in_combat = False
        announcements.run_commands(engine, elite.boss.on_combat_leave_commands)
        engine.bosses.fire(elite, Trigger.EXIT_COMBAT)
        engine.bosses.cull(elite)


def check_combat(engine: "Engine", elite: Elite) -> None:
    """With nobody in its follow range it leaves combat; with nobody anywhere near, it resets."""
    fought = elite.tallies or elite.phase > 1
    if engine.clock.tick < elite.calm_from_tick or not (elite.in_combat or fought):
        return
    reach = _DRAGON_COMBAT_RANGE if elite.dragon_phase else elite.follow_range
    if elite.in_combat and not _has_foe_within(engine, elite, reach):
        leave_combat(engine, elite)
    if fought and not _has_foe_within(engine, elite, _memory_range(elite)):
        engine.bosses.reset(elite)


def _has_foe_within(engine: "Engine", elite: Elite, reach: float) -> bool:
    if isinstance(elite.target, Player) and _within(elite, elite.target, reach):
        return True
    return any(player.fighting for player in engine.world.players_near(elite, reach))


def _memory_range(mob: Mob) -> float:
    return _DRAGON_COMBAT_RANGE if mob.dragon_phase else max(mob.follow_range, THREAT_RANGE)


def _within(mob: Mob, player: Player, reach: float) -> bool:
    return player.fighting and mob.distance_to(player) <= reach
