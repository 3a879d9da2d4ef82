"""When and where an ability lands. A damage of 0.8 is one basic hit at level 100."""

import pytest

from mobwright import Cause, Jumped, Pushed, Vec
from tests.plugins.advanced_combat.abilities.field import ability, around, probe


def bolt(mechanics="", target="AIMED_ENEMY", **figures):
    figures = {"damage": 0.8, "range": 30} | figures
    return ability(target, "DAMAGE", mechanics, "PROJECTILE", **figures)


def zone(mechanics="", target="NEARBY_ENEMIES", **figures):
    return ability(target, "DAMAGE", mechanics, "ZONE", damage=0.8, **figures)


def hit_ticks(field, foes, ticks=45):
    field.cast()
    field.advance(ticks)
    return [[tick for tick, _ in field.blows(foe)] for foe in foes]


def pushes(field):
    velocities = (each.velocity for each in field.arena.effects(Pushed))
    return [pytest.approx((it.x, it.y, it.z), abs=1e-9) for it in velocities]


@pytest.mark.parametrize(
    ("mechanic", "ticks"),
    [("", [[0, 13, 26], [0]]), ("FOLLOW_CASTER_FIELD", [[0], [0, 13, 26]])],
)
def test_a_zone_pulses_evenly_and_selects_afresh(mechanic, ticks):
    field = probe(zone(mechanic, radius=5, duration=40, repetitions=3))
    stays, follows = field.foe(2), field.foe(3)
    field.cast()
    field.put(field.ana, (0, 0, 20))
    field.put(follows, (0, 0, 22))
    field.advance(45)
    assert [[tick for tick, _ in field.blows(foe)] for foe in (stays, follows)] == ticks


def test_a_zone_with_a_wind_up_lands_once_after_30_ticks():
    field = probe(zone("WIND_UP", radius=5))
    assert hit_ticks(field, [field.foe()]) == [[30]]


@pytest.mark.parametrize(("duration", "pulses"), [(0, 2), (70, 3), (200, 5)])
def test_an_instant_field_pulses_every_second(duration, pulses):
    field = probe(around("DAMAGE", "FOLLOW_CASTER_FIELD", damage=1, duration=duration))
    assert hit_ticks(field, [field.foe()], 125) == [[20 * n for n in range(pulses + 1)]]


def test_rings_spread_outwards_and_hit_each_enemy_once():
    field = probe(zone("EXPANDING_PULSES", radius=9, duration=25, repetitions=3))
    foes = [field.foe(z) for z in (2, 3, 5, 8, 10)]
    assert hit_ticks(field, foes) == [[0], [0], [13], [25], []]


def test_a_bombardment_lands_its_volleys_evenly():
    figures = {"range": 20, "radius": 1, "duration": 40, "repetitions": 3, "count": 2}
    field = probe(zone("PROJECTILE_BOMBARDMENT", "AIMED_LOCATION", **figures))
    field.look_at_floor(10)
    assert hit_ticks(field, [field.foe(10), field.foe(13)]) == [[4, 4, 22, 22, 40, 40], []]


def test_a_bombardment_covers_its_disc_uniformly():
    figures = {"range": 20, "radius": 5, "duration": 40, "repetitions": 10, "count": 200}
    field = probe(zone("PROJECTILE_BOMBARDMENT", "AIMED_LOCATION", **figures))
    field.look_at_floor(10)
    # Each is hit within 1 of it, which is a 25th of the disc: 80 arrows, give or take 9.
    counts = map(len, hit_ticks(field, [field.foe(10), field.foe(10, 4), field.foe(6)]))
    assert all(55 < count < 105 for count in counts)


def test_a_cluster_bursts_at_its_centre_and_then_around_it():
    field = probe(zone("CLUSTER_PROJECTILE", "AIMED_LOCATION", range=30, radius=10, repetitions=3))
    field.look_at_floor(20)
    # Blasts of radius 3.5: at 20 after 8 ticks, then 5.98 beyond it, then 4.03 short of it.
    foes = [field.foe(20, 2), field.foe(29), field.foe(13), field.foe(20, 5)]
    assert hit_ticks(field, foes) == [[8], [14], [17], []]


@pytest.mark.parametrize(("mechanic", "ticks"), [("", [4, 6, 8]), ("WIND_UP", [19, 21, 23])])
def test_bolts_fly_two_and_a_half_blocks_a_tick_to_the_first_enemy(mechanic, ticks):
    field = probe(bolt(mechanic, count=3))
    assert hit_ticks(field, [field.foe(10), field.foe(12)]) == [ticks, []]


def test_a_volley_sends_one_bolt_to_each_of_the_first_enemies():
    field = probe(bolt(target="FORWARD_ENEMIES", count=2, radius=5))
    foes = [field.foe(4, 2), field.foe(6, -3), field.foe(9)]
    assert hit_ticks(field, foes) == [[2], [5], []]


def test_a_bolt_needs_no_target_and_a_wall_stops_it():
    field = probe(bolt())
    foe = field.foe(10)
    field.wall(5)
    assert (hit_ticks(field, [foe]), field.resource < 100) == ([[]], True)


@pytest.mark.parametrize(("mechanic", "beside"), [("", []), ("WIDE_PIERCE", [6])])
def test_a_pierce_hits_all_on_its_ray_at_once(mechanic, beside):
    field = probe(bolt(f"PIERCING_CAST {mechanic}"))
    foes = [field.foe(5), field.foe(16, 0.6), field.foe(10, 1.2), field.foe(32)]
    assert hit_ticks(field, foes) == [[6], [6], beside, []]


@pytest.mark.parametrize(("family", "count", "last"), [("INSTANT", 1, [6]), ("PROJECTILE", 2, [])])
def test_a_chain_visits_one_target_every_three_ticks(family, count, last):
    field = probe(around("DAMAGE", "CHAINING_CAST", family=family, damage=1, count=count))
    assert hit_ticks(field, [field.foe(z) for z in (2, 4, 6)]) == [[0], [3], last]


def test_a_payload_bursts_around_its_carrier_after_30_ticks():
    field = probe(bolt("DELAYED_PAYLOAD", radius=3))
    foes = [field.foe(10), field.foe(10, 2.5), field.foe(10, -3.5)]
    assert hit_ticks(field, foes) == [[34], [34], []]


def test_a_payload_is_lost_with_its_carrier():
    field = probe(bolt("DELAYED_PAYLOAD", radius=3))
    carrier, other = field.foe(10), field.foe(10, 2)
    field.cast()
    field.advance(10)
    field.hit(carrier, amount=1e30)
    field.advance(30)
    assert field.blows(other) == []


def test_a_tether_heals_every_second_while_the_two_are_within_24():
    tether = ability("AIMED_ALLY", "HEAL", "SUSTAINED_TETHER", heal=0.16, range=9, duration=68)
    field = probe(tether, allies=[(0, 0, 3)])
    (ben,) = field.allies
    field.set_health(ben, 1)
    field.cast()
    for z in (3, 25, 3, 3, 3, 3):
        field.put(ben, (0, 0, z))
        field.advance(20)
    assert field.mends(ben) == [(0, 10), (20, 2.8), (60, 2.8), (80, 2.8), (100, 2.8)]


@pytest.mark.parametrize(("reach", "speed"), [(4, 0.93), (12, 1.45)])
def test_a_dash_is_faster_the_further_it_goes(reach, speed):
    field = probe(ability(family="SAFE_DASH", range=reach))
    field.cast()
    assert pushes(field) == [(0, 0, speed)]


@pytest.mark.parametrize("family", ["SAFE_DASH", "SAFE_BLINK"])
def test_a_move_into_a_wall_is_refused(family):
    field = probe(ability(family=family, range=8))
    field.wall(1)
    field.put(field.ana, (0, 0, 0.2))
    assert field.cast() is None


@pytest.mark.parametrize(("wall", "least", "most"), [(12, 8, 8), (5, 3.5, 4.7)])
def test_a_blink_goes_as_far_as_the_body_fits(wall, least, most):
    field = probe(ability(family="SAFE_BLINK", range=8))
    start = field.ana.z
    field.wall(wall)
    field.cast()
    assert least <= field.ana.z - start <= most


def test_a_leap_strikes_where_it_lands_and_the_fall_does_no_harm():
    leap = around("DAMAGE", family="BALLISTIC_LEAP", damage=0.8, radius=3, displacement=1.2)
    field = probe(leap)
    behind = field.foe(1, 1)
    field.cast()
    assert pushes(field) == [(0, 0.9, 1.2)]
    field.advance(10)
    assert field.game.combat.hurt(field.ana, 5, Cause.FALL) == 0
    field.lasts(lambda: field.ana.y > behind.y + 0.8)
    below = field.foe(field.ana.z - behind.z + 2)
    field.advance(10)
    assert (field.harmed(behind), [size for _, size in field.blows(below)]) == ([False], [1])
    assert field.game.combat.hurt(field.ana, 5, Cause.FALL) == 5


def test_a_steed_tramples_each_enemy_once_and_then_vanishes():
    field = probe(around("DAMAGE", family="MOUNTED_CHARGE", damage=1, radius=1.25, duration=40))
    foes = [field.foe(4), field.foe(7, 1), field.foe(5, 3)]
    field.cast()
    steed = field.ana.vehicle
    assert (steed.type, steed.health, steed.speed) == ("HORSE", 30, 0.24)
    assert field.lasts(lambda: field.ana.vehicle) == 40
    assert ([len(field.blows(foe)) for foe in foes], steed.present) == ([1, 1, 0], False)


def test_a_rider_cannot_call_a_second_steed_and_dismounts_by_sneaking():
    field = probe(around("DAMAGE", family="MOUNTED_CHARGE", damage=1, duration=40))
    assert (field.cast(), field.cast()) == (10, None)
    field.sprint(sprinting=False, sneaking=True)
    field.advance()
    assert (field.ana.vehicle, field.arena.entities("HORSE")) == (None, [])


FLIGHT = ability("AIMED_ALLY", "SPEED", family="ALLY_FLIGHT", range=20, duration=60)


def test_a_flight_gathers_speed_and_gives_its_effects_on_arrival():
    field = probe(FLIGHT, allies=[(0, 0, 18)])
    (ben,) = field.allies
    field.cast()
    field.lasts(lambda: "SPEED" not in ben.statuses, 60)
    speeds = [each.velocity.length for each in field.arena.effects(Pushed)]
    assert speeds[:7] == pytest.approx([0.22, 0.44, 0.66, 0.88, 1.1, 1.3, 1.3], abs=0.02)
    assert 1 < field.ana.distance_to(ben) <= 2.1
    assert "SPEED" not in field.ana.statuses


@pytest.mark.parametrize("jumps", [True, False])
def test_a_jump_slings_a_flier_forwards_and_a_sneak_upwards(jumps):
    field = probe(FLIGHT, allies=[(0, 0, 18)])
    field.cast()
    field.put(field.ana, (0, 0, 10))
    if jumps:
        field.arena.send(Jumped(field.ana.id))
    else:
        field.sprint(sprinting=False, sneaking=True)
    field.advance(5)
    assert pushes(field) == [(0, 0, 0.65 + 0.45) if jumps else (0, 0.78 + 0.2, 0)]


def test_with_no_ally_a_flight_needs_the_casters_anchor():
    figures = {"range": 20, "radius": 2, "duration": 80}
    field = probe(FLIGHT, ability("AIMED_LOCATION", "HASTE", "MOBILITY_ANCHOR", "ZONE", **figures))
    assert field.cast() is None
    field.look_at_floor(12)
    field.cast("utility")
    field.game.bodies.face(field.ana, Vec(x=1))
    field.cast()
    field.lasts(lambda: "SPEED" not in field.ana.statuses, 60)
    assert field.ana.location.distance_to(field.arena.at((0, 0, 12))) <= 1.15
    field.advance(80)
    assert field.cast() is None
