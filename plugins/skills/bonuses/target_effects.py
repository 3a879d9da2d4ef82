"""The effects of a rule's `then` on the target and on those around it."""

import math

from mobwright import (
    Cause,
    Hit,
    Living,
    Location,
    Particles,
    Sound,
    Status,
    StatusPulse,
    Vec,
    attack_damage,
)
from mobwright.plugins.skills.bonuses.bonus import ROLLS, Mark, Moment

PULSE_TICKS = 20
CRITICAL_FACTOR = 1.5
BOLT_BLOCKS = 12
PATCH_PARTICLES = 30


def potion(moment: Moment, effect: str, ticks: int, amplifier: int = 0, chance: float = 1) -> None:
    if chance >= 1 or moment.game.clock.random(ROLLS).chance(chance):
        moment.game.statuses.apply_potion(moment.other, effect, ticks, amplifier)


def mark(moment: Moment, bonus: float, ticks: int, shared: bool = False) -> None:
    owner = None if shared else moment.player.id
    name = f"{moment.bonus.id}:{owner or 'all'}"
    status = Status(name, ticks, shown=False, detail=Mark(moment.bonus, bonus, owner))
    moment.game.statuses.apply(moment.other, status, replace=True)


def deal(moment: Moment, share: float, delay_ticks: int = 0) -> None:
    moment.repeat(lambda _: moment.hurt(moment.other, moment.amount * share), 1, 0, delay_ticks)


def bleed(moment: Moment, share: float, pulses: int, at_once: bool = True) -> None:
    """It replaces the same bonus's earlier one."""
    amount = math.floor(_plain_hit(moment) * share * 100 + 0.5) / 100
    if at_once:
        moment.hurt(moment.other, amount)
    # A status pulses when its time left is a multiple, so this puts the first a whole pulse away.
    ticks = PULSE_TICKS * (pulses - at_once + 1) - 1
    pulse = StatusPulse(PULSE_TICKS, amount, Cause.CUSTOM, name=moment.bonus.name)
    status = Status(moment.bonus.id, ticks, pulse=pulse, source=moment.player.id, shown=False)
    moment.game.statuses.apply(moment.other, status, replace=True)


def splash(moment: Moment, share: float, radius: float, in_water: bool = False) -> None:
    for bystander in moment.bystanders(radius):
        if not in_water or moment.is_in_water(bystander):
            moment.hurt(bystander, moment.amount * share)


def leap(moment: Moment, share: float, radius: float, elites_only: bool = False) -> None:
    for nearest in moment.bystanders(radius, elites_only=elites_only)[:1]:
        moment.hurt(nearest, moment.amount * share)


def starfall(
    moment: Moment, share: float, bolts: int, every_ticks: int, targets: int, radius: float
) -> None:
    struck = [moment.other, *moment.bystanders(radius, elites_only=True)][:targets]

    def fall(bolt: int) -> None:
        moment.hurt(struck[bolt % len(struck)], moment.amount * share)

    moment.repeat(fall, bolts, every_ticks, every_ticks)


def slam(
    moment: Moment, factor: float, radius: float, height: float, slowness: int, ticks: int
) -> None:
    """On the next tick, around the player."""
    amount = attack_damage(moment.player.gear.main_hand) * factor

    def land(_: int) -> None:
        for elite in moment.elites(moment.player.location, radius, height):
            moment.hurt(elite, amount)
            moment.game.statuses.apply_potion(elite, "SLOWNESS", ticks, slowness)

    moment.repeat(land, 1, 0, 1)


def hallow(moment: Moment, damage: float, pulses: int, radius: float, height: float) -> None:
    centre = moment.player.location
    moment.repeat(
        lambda _: _burn(moment, "END_ROD", centre, damage, radius, height), pulses, PULSE_TICKS
    )


def scorch(moment: Moment, share: float, pulses: int, radius: float) -> None:
    centre, damage = moment.other.location, _plain_hit(moment) * share
    moment.repeat(
        lambda _: _burn(moment, "FLAME", centre, damage, radius), pulses, PULSE_TICKS, PULSE_TICKS
    )


def push(moment: Moment, speed: float, lift: float, adds: bool = False) -> None:
    """Away from the player. Unless it `adds`, it replaces the target's velocity."""
    throw(moment, moment.other, moment.other.location - moment.player.location, speed, lift, adds)


def pull(moment: Moment, speed: float, lift: float, adds: bool = False) -> None:
    push(moment, -speed, lift, adds)


def scatter(moment: Moment, speed: float, lift: float, radius: float) -> None:
    for bystander in moment.bystanders(radius):
        throw(moment, bystander, bystander.location - moment.other.location, speed, lift)


def gather(moment: Moment, speed: float, lift: float, radius: float) -> None:
    for elite in moment.bystanders(radius, elites_only=True):
        throw(moment, elite, moment.other.location - elite.location, speed, lift, adds=True)


def flare(moment: Moment, radius: float, speed: float, lift: float, burn_ticks: int) -> None:
    for elite in moment.elites(moment.player.location, radius):
        throw(moment, elite, elite.location - moment.player.location, speed, lift)
        moment.game.statuses.ignite(elite, burn_ticks)


def flash(moment: Moment, bolts: int) -> None:
    """Lightning that is only seen and heard."""
    display, foot = moment.game.display, moment.other.location
    if display.cosmetics:
        column = tuple(foot.shifted(y=height) for height in range(BOLT_BLOCKS))
        display.show(Particles("ELECTRIC_SPARK", column, 8 * bolts, Vec(0.2, 0.5, 0.2) * bolts))
        display.show(Sound("entity.lightning_bolt.impact", foot))


def throw(
    moment: Moment, body: Living, along: Vec, speed: float, lift: float, adds: bool = False
) -> None:
    """A boss that its file has frozen stays where it is."""
    if body.knockback_resistance < 1:
        velocity = Vec(along.x, 0, along.z).unit() * speed + Vec(y=lift)
        moment.game.bodies.set_velocity(body, body.velocity + velocity if adds else velocity)


def _burn(
    moment: Moment,
    particle: str,
    centre: Location,
    damage: float,
    radius: float,
    height: float | None = None,
) -> None:
    spread = Vec(radius / 2, 0, radius / 2)
    moment.game.display.show(Particles(particle, (centre,), PATCH_PARTICLES, spread))
    for elite in moment.elites(centre, radius, height):
        moment.hurt(elite, damage)


def _plain_hit(moment: Moment) -> float:
    critical = isinstance(moment.damage, Hit) and moment.damage.critical
    return moment.amount / CRITICAL_FACTOR if critical else moment.amount
