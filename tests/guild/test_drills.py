"""The library of which the instructors' powers are made."""

from itertools import pairwise

import pytest

from mobwright import Damaged, Message, Modifier, Particles, Pushed, ScriptFault, Stat, Status
from tests.packs import pack

HIT = 38 / 5
"""Five hits of a level 10 elite kill a level 10 player."""


@pytest.fixture
def lesson(make_arena):
    """An instructor who does one drill once, and a pupil 6 blocks east of it."""

    def start(drill, more="", **options):
        source = f"""-- @include guild/trial.inc
            local function drill() {drill} end
            return trial {{
              greeting = {{}}, drills = {{ drill }}, rest = 5000, farewell = "Bye.", {more}
            }}"""
        files = pack(
            {"powers/drill.lua": source},
            extends="guild_instructor.yml",
            name="Tutor",
            level=10,
            ai=False,
            healthMultiplier=100,
            powers=["drill.lua"],
        )
        arena = make_arena(files, **options)
        ana = arena.join("ana", level=10, at=(6, 0, 0))
        return arena, arena.spawn("boss"), ana

    return start


def heard(pupil):
    return [line.removeprefix("Tutor&8: &f") for line in pupil.messages]


def wounds(arena, victim):
    return [it.amount for it in arena.damage_to(victim)]


@pytest.mark.parametrize(("radius", "warning"), [(2, 35), (5, 50)])
def test_a_blow_is_drawn_for_longer_the_further_there_is_to_run(lesson, radius, warning):
    arena, _, ana = lesson(f'strike(disc(pupil(), {radius}), {{ weight = 1.5, look = "FLAME" }})')
    arena.advance(60)
    drawn = [tick for tick, it in arena.timeline(Particles) if it.particle == "FLAME"]
    ((landed, wound),) = arena.timeline(Damaged)
    assert drawn == list(range(landed - warning, landed, 5))
    assert (wound.entity, wound.amount) == (ana.id, pytest.approx(1.5 * HIT))


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        ("disc(pupil(), 3)", (8, 0, 2), (8.2, 0, -2.2)),
        ("lane(me(), pupil(), 12, 4)", (10, 0, 1.8), (10, 0, -2.1)),
        ("fan(me(), pupil(), 10, 8)", (9, 0, 3.4), (4, 0, 2)),
        ("bar(pupil(), 90, 8, 2)", (6, 0, -3), (7.2, 0, 0)),
    ],
)
def test_a_blow_hits_only_those_who_stand_on_its_mark(lesson, shape, inside, outside):
    arena, _, ana = lesson(f"strike({shape})")
    ben = arena.join("ben", level=10, at=(0, 0, 30))
    arena.advance(10)
    ana.move_to(inside)
    ben.move_to(outside)
    arena.advance(50)
    assert (wounds(arena, ana), wounds(arena, ben)) == ([pytest.approx(HIT)], [])


@pytest.mark.parametrize(("place", "taken"), [((6, 0, 0), HIT), ((1, 0, 0), 0)])
def test_green_is_the_one_safe_place(lesson, place, taken):
    arena, _, ana = lesson("all_but(me(), 2)")
    arena.advance(10)
    ana.move_to(place)
    arena.advance(60)
    assert sum(wounds(arena, ana)) == pytest.approx(taken)


def test_a_pool_hurts_once_a_second_while_it_lasts(lesson):
    arena, _, ana = lesson("pool(disc(pupil(), 6), 60, { weight = 0.25 })")
    arena.advance(200)
    assert wounds(arena, ana) == pytest.approx([HIT / 4] * 3)


def test_a_brand_and_the_strongest_boost_multiply_a_blow(lesson):
    arena, _, ana = lesson("give(brand(99)) empower(2) empower(1.2) strike(disc(pupil(), 2))")
    arena.advance(50)
    assert wounds(arena, ana) == pytest.approx([HIT * 1.5 * 2])


def test_a_shove_does_not_lift_those_in_the_air_any_faster(lesson):
    arena, _, ana = lesson("wait(5) give(shove(1))")
    ana.move_to((1, 5, 0))
    arena.advance(8)
    (push,) = arena.effects(Pushed)
    assert (push.velocity.x, push.velocity.y) == pytest.approx((1, 0.3))


def test_a_barrier_blunts_so_many_hits(lesson):
    arena, tutor, ana = lesson("barrier(2, 100)")
    arena.advance(5)
    assert [ana.hit(tutor, 4) for _ in range(3)] == [1, 1, 4]


def test_a_frontal_guard_is_passed_from_behind(lesson):
    arena, tutor, ana = lesson("guard(frontal(0.5), 100)")
    arena.advance(5)
    in_front = ana.hit(tutor, 4)
    ana.move_to((-3, 0, 0))
    assert (in_front, ana.hit(tutor, 4)) == (2, 4)


@pytest.mark.parametrize(("hits", "said"), [(2, "finished"), (3, "broken")])
def test_enough_hits_break_a_spell(lesson, hits, said):
    arena, tutor, ana = lesson('say(channel(40, 3) and "finished" or "broken")')
    arena.advance(5)
    for _ in range(hits):
        ana.hit(tutor, 1)
    arena.advance(45)
    assert heard(ana) == [said]


def test_an_instructor_heals_two_fifths_of_its_health_at_most(lesson):
    arena, tutor, ana = lesson("for _ = 1, 5 do wait(5) mend(0.15) end")
    ana.hit(tutor, share=0.9)
    arena.advance(40)
    assert tutor.health / tutor.max_health == pytest.approx(0.5)


def test_assistants_share_wounds_and_leave_with_their_instructor(lesson):
    arena, tutor, ana = lesson('share_wounds(call("totem", around(me(), 2, 3)), 0.5)')
    arena.advance(5)
    totems = arena.entities("ARMOR_STAND")
    ana.hit(tutor, 4)
    assert [wounds(arena, it) for it in (tutor, *totems)] == [[2], [1], [1]]
    assert [it.level for it in totems] == [10, 10]
    for _ in range(2):
        ana.hit(tutor, share=2)
    arena.advance(1)
    assert not any(it.alive for it in (tutor, *totems))


def test_a_dash_stops_short_of_a_wall(lesson):
    arena, tutor, _ = lesson(
        'context.world:set_block_at_location(from_me(4), "STONE") wait(2) dash(from_me(9))'
    )
    arena.advance(20)
    assert tutor.x - arena.at((0, 0, 0)).x == pytest.approx(2)


def test_an_instruction_is_spoken_once(lesson):
    arena, _, ana = lesson('teach("Duck.") teach("Duck.") teach("Jump.")')
    arena.advance(50)
    assert heard(ana) == ["Duck.", "Jump."]


@pytest.mark.parametrize(("at_once", "taken"), [("false", HIT), ("true", 0)])
def test_a_turn_waits_for_the_drill_unless_it_comes_at_once(lesson, at_once, taken):
    turn = f'below = 0.5, line = "Ow.", at_once = {at_once}, drills = {{ function() end }}'
    arena, tutor, ana = lesson("strike(disc(pupil(), 2))", f"rest = 20, turns = {{ {{ {turn} }} }}")
    arena.advance(10)
    ana.hit(tutor, share=0.6)
    arena.advance(100)
    assert (heard(ana), sum(wounds(arena, ana))) == (["Ow."], pytest.approx(taken))


def pause_powers(arena, elite, ticks):
    arena.game.statuses.apply(
        elite, Status("PAUSE", ticks, modifiers=(Modifier(Stat.POWERS, set_to=0),))
    )


def test_an_interrupt_ends_the_drill(lesson):
    arena, tutor, ana = lesson("strike(disc(pupil(), 2))")
    arena.advance(20)
    pause_powers(arena, tutor, 10)
    arena.advance(100)
    assert wounds(arena, ana) == []


def test_a_second_interrupt_within_ten_seconds_only_delays_the_drill(lesson):
    arena, tutor, ana = lesson("strike(disc(pupil(), 2))", "rest = 5")
    for _ in range(2):
        arena.advance(20)
        pause_powers(arena, tutor, 10)
        arena.advance(10)
    arena.advance(40)
    assert wounds(arena, ana) == pytest.approx([HIT])


@pytest.mark.parametrize("interrupted_at", range(31, 37))
def test_a_mark_that_an_interrupt_hid_is_shown_again(lesson, interrupted_at):
    arena, tutor, ana = lesson("meanwhile(function() strike(disc(pupil(), 2)) end)")
    arena.advance(interrupted_at)
    pause_powers(arena, tutor, 40)
    arena.advance(40 + 29)
    assert wounds(arena, ana) == []
    arena.advance(10)
    assert wounds(arena, ana) == pytest.approx([HIT])


def test_an_interrupted_instructor_dazes_the_mobs_at_its_heels(lesson):
    arena, tutor, _ = lesson("")
    near, far = (arena.game.spawns.entity("WOLF", arena.at((0, 0, z))) for z in (2, 15))
    arena.advance(5)
    pause_powers(arena, tutor, 10)
    arena.advance(15)
    assert (near.aware, far.aware) == (False, True)
    arena.advance(120)
    assert near.aware


def test_the_mark_of_a_leap_is_drawn_until_the_instructor_lands(lesson):
    arena, _, _ = lesson('leap(pupil(), 2, { look = "FLAME" })')
    arena.advance(60)
    drawn = [tick for tick, it in arena.timeline(Particles) if it.particle == "FLAME"]
    ((landed, _),) = arena.timeline(Damaged)
    assert landed - drawn[-1] <= 5


def test_the_rest_between_drills_varies_by_a_half(lesson):
    arena, _, _ = lesson('say("Again.")', "rest = 20")
    arena.advance(400)
    rests = [later - tick for (tick, _), (later, _) in pairwise(arena.timeline(Message))]
    assert 10 <= min(rests) < 20 < max(rests) <= 30


def test_a_mistake_in_a_drill_is_reported_at_its_own_line(lesson):
    arena, _, _ = lesson("stirke()", allow_script_faults=True)
    arena.advance(5)
    (fault,) = arena.effects(ScriptFault)
    assert (fault.file, fault.line, "stirke" in fault.reason) == ("powers/drill.lua", 2, True)
