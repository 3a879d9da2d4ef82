"""Changes to entities and blocks, and damage. Their timers outlast the power that started them."""

from collections.abc import Callable, Iterable

from mobwright.model.limits import check_mark
from mobwright.model.world import names
from mobwright.model.world.entities import Elite, Entity, Errand, Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.instance import Instance

AIRS = ("AIR", "CAVE_AIR", "VOID_AIR")
WEATHER_TICKS = 6000
"""How long a weather lasts if the power does not say."""

_MOVE_ORDER_TICKS = 100
_MOST_NESTED_STRIKES = 3


def place_block(
    power: Instance, at: Location, material: str, ticks: int = 0, *, require_air: bool = False
) -> None:
    """For good, unless `ticks` is above 0. A material that is no block places nothing."""
    blocks = power.game.blocks
    if material in names.blocks() and (not require_air or blocks.material(at) in AIRS):
        power.budget.spend("blocks")
        blocks.place(at, material, ticks, conjured=True)


def reaches(power: Instance, entity: Living) -> bool:
    """False for a player who has died or left, or who only watches a dungeon run."""
    if not isinstance(entity, Player):
        return True
    match = power.game.matches.in_world(entity.world)
    takes_part = match is None or not match.managed or entity in match.roster
    return entity.alive and entity.world == power.elite.world and takes_part


def set_tag(power: Instance, entity: Living, tag: str, present: bool, ticks: int = 0) -> None:
    """Undone after `ticks`, if that is above 0. Only elites and players have tags."""
    if not isinstance(entity, Elite | Player):
        return
    check_mark(tag)
    statuses = power.game.statuses
    statuses.set_tag(entity, tag, present)
    if ticks > 0:
        power.later(ticks, lambda: statuses.set_tag(entity, tag, not present))


def push_later(
    power: Instance,
    targets: Callable[[], Iterable[Entity]],
    velocity: Vec,
    *,
    additive: bool = False,
    ticks: int = 1,
) -> None:
    """Waits, so that the knockback of the hit that set it off does not overwrite it."""

    def push() -> None:
        for entity in targets():
            power.game.bodies.set_velocity(
                entity, entity.velocity + velocity if additive else velocity
            )

    power.later(ticks, push)


def navigate(
    power: Instance, entity: Entity, goal: Location, speed: float, ticks: int, *, force: bool
) -> None:
    """Only a custom boss takes the order. With `force` it teleports there when its time is up."""
    if isinstance(entity, Elite):
        until = power.game.clock.tick + (ticks if ticks > 0 else _MOVE_ORDER_TICKS)
        power.game.bodies.send(entity, Errand(goal, speed, until, force))


def strike(power: Instance, victims: Iterable[Living], amount: float, multiplier: float) -> None:
    """From the boss, or from nobody once its body is gone.

    A script that answers damage with damage is common, so that stops quietly after a few rounds.
    """
    budget, combat, boss = power.budget, power.game.combat, power.elite
    if budget.strikes_under_way >= _MOST_NESTED_STRIKES:
        return
    budget.strikes_under_way += 1
    try:
        for victim in victims:
            if boss.present:
                combat.strike(boss, victim, amount, multiplier=multiplier, pushes=True)
            else:
                combat.hurt(victim, amount)
    finally:
        budget.strikes_under_way -= 1
