"""The conditions of a rule's `when`, and the counts of its `per`."""

import math

from mobwright import Cause, Living, Player, Projectile, Strike, Vec
from mobwright.plugins.skills.bonuses.bonus import Moment

PINNED_SLOWNESS = 128


def health(moment: Moment, below: float) -> bool:
    return _fraction(moment.player) < below


def target_health(
    moment: Moment, below: float = math.inf, at_most: float = math.inf, at_least: float = 0
) -> bool:
    fraction = _fraction(moment.other)
    return at_least <= fraction <= at_most and fraction < below


def health_after(moment: Moment, at_most: float) -> bool:
    return _fraction_after(moment) <= at_most


def fatal(moment: Moment) -> bool:
    return _fraction_after(moment) <= 0


def heavy(moment: Moment, share: float) -> bool:
    return moment.amount >= share * moment.player.max_health


def blocked(moment: Moment) -> bool:
    return isinstance(moment.damage, Strike) and moment.damage.blocked


def projectile(moment: Moment) -> bool:
    return moment.damage is not None and moment.damage.cause is Cause.PROJECTILE


def in_front(moment: Moment) -> bool:
    here = moment.player.location
    return Vec(z=1).rotated(yaw=-here.yaw).dot(moment.other.location - here) > 0


def attacker_near(moment: Moment, radius: float) -> bool:
    return moment.player.distance_to(moment.other) <= radius


def still(moment: Moment, ticks: int) -> bool:
    return moment.game.clock.tick - moment.loadout.still_since_tick >= ticks


def drawn(moment: Moment, ticks: int) -> bool:
    arrow = moment.damage.damager if moment.damage else None
    return isinstance(arrow, Projectile) and arrow.payload.drawn_ticks >= ticks


def ally(moment: Moment, radius: float) -> bool:
    near = moment.near(moment.player.location, radius)
    return any(isinstance(it, Player) and it.fighting for it in near if it is not moment.player)


def target_alone(moment: Moment, radius: float) -> bool:
    return not moment.bystanders(radius, elites_only=True)


def duel(moment: Moment, radius: float) -> bool:
    return all(it is moment.other for it in moment.elites(moment.player.location, radius))


def target_in_water(moment: Moment) -> bool:
    return moment.is_in_water(moment.other)


def unpinned(moment: Moment) -> bool:
    return moment.other.status_level("SLOWNESS") < PINNED_SLOWNESS


def buffed(moment: Moment) -> bool:
    return moment.bonus.id in moment.player.statuses


def ready(moment: Moment) -> bool:
    return not moment.game.clock.cooldown(moment.player, moment.bonus.id)


def stacks(moment: Moment) -> float:
    return moment.stacks


def followed_stacks(moment: Moment) -> float:
    focus = moment.loadout.focus
    return moment.stacks if focus.followed_in(moment.cast) == focus.target == moment.other.id else 0


def crowd(moment: Moment, radius: float, most: int) -> float:
    return min(most, len(moment.bystanders(radius, elites_only=True)))


def wetness(moment: Moment, both: float) -> float:
    rains = moment.game.blocks.weather(moment.player.world) != "CLEAR"
    return (0, 1, both)[rains + moment.is_in_water(moment.player)]


def wounds(moment: Moment, below: float) -> float:
    """From 0 if the hit leaves the player at `below`, to 1 if it leaves nothing."""
    return max(0.0, below - max(0.0, _fraction_after(moment))) / below


def _fraction(living: Living) -> float:
    return living.health / living.max_health


def _fraction_after(moment: Moment) -> float:
    player = moment.player
    return (player.health - max(0.0, moment.amount - player.absorption)) / player.max_health
