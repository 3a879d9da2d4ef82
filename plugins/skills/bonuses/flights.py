"""The effects of a rule's `then` that launch something: arrows, a blade or the player."""

from mobwright import Hit, Living, Location, Particles, Payload, Vec, attack_damage
from mobwright.plugins.skills.bonuses.bonus import ROLLS, Moment
from mobwright.plugins.skills.bonuses.target_effects import throw

MOST_ARROWS = 64
"""A volley grows with the level, which has no end."""


def volley(moment: Moment, arrows: int, share: float, speed: float, spread: float) -> None:
    eyes, random = moment.player.eyes, moment.game.clock.random(ROLLS)
    for _ in range(min(arrows, MOST_ARROWS)):
        error = Vec(*(random.between(-spread / 2, spread / 2) for _ in range(3)))
        _loose(moment, eyes, (eyes.direction + error).unit() * speed, share)


def rain(
    moment: Moment,
    share: float,
    waves: int,
    every_ticks: int,
    arrows: int,
    height: float,
    spread: float,
    speed: float,
) -> None:
    cloud, random = moment.other.location.shifted(y=height), moment.game.clock.random(ROLLS)

    def wave(_: int) -> None:
        for _ in range(arrows):
            x, z = random.between(-spread, spread), random.between(-spread, spread)
            _loose(moment, cloud.shifted(x=x, z=z), Vec(y=-speed), share)

    moment.repeat(wave, waves, every_ticks)


def blade(moment: Moment, damage: float, speed: float, distance: float, radius: float) -> None:
    eyes, cut = moment.player.eyes, set[Living]()

    def fly(tick: int) -> None:
        place = eyes + eyes.direction * (speed * (tick + 1))
        moment.game.display.show(Particles("SWEEP_ATTACK", (place,)))
        for enemy in moment.enemies(place, radius):
            if enemy not in cut:
                cut.add(enemy)
                moment.hurt(enemy, damage)

    moment.repeat(fly, int(distance / speed), 1, 1)


def charge(
    moment: Moment,
    factor: float,
    ticks: int,
    speed: float,
    radius: float,
    shove: float,
    lift: float,
) -> None:
    game, player, met = moment.game, moment.player, set[Living]()
    ahead = Vec(z=1).rotated(yaw=-player.yaw)
    amount = attack_damage(player.gear.main_hand) * factor

    def run(_: int) -> bool:
        waist = player.location.shifted(y=player.height / 2)
        if not player.alive or game.blocks.first_solid(waist, ahead * speed) is not None:
            return False
        game.bodies.set_velocity(player, ahead * speed)
        for elite in moment.elites(player.location, radius):
            if elite not in met:
                met.add(elite)
                moment.hurt(elite, amount)
                throw(moment, elite, ahead, shove, lift)
        return True

    moment.repeat(run, ticks, 1, 1)


def _loose(moment: Moment, at: Location, velocity: Vec, share: float) -> None:
    payload = Payload(weapon=moment.damage.weapon if isinstance(moment.damage, Hit) else None)
    arrow = moment.game.spawns.entity(
        "ARROW", at, velocity=velocity, owner=moment.player, payload=payload
    )
    moment.loadout.arrows[arrow] = moment.bonus.name, share
