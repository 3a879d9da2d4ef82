"""The enchantment draw of the Rust core."""

import math
import threading
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mobwright import EnchantmentDraw, RandomStream
from tests.plugins.class_loot import oracle

DRAWS = 1_000_000


def out_of(whole, parts):
    return {levels: Fraction(part, whole) for levels, part in parts.items()}


def table(text):
    """Rows of `4/2/0 30/77`."""
    words = text.split()
    rows = zip(words[::2], words[1::2], strict=True)
    return {tuple(map(int, levels.split("/"))): Fraction(chance) for levels, chance in rows}


def with_multicast(natives):
    multicast = {0: Fraction("0.594"), 2: Fraction("0.396"), 3: Fraction("0.01")}
    return {(*a, b): p * q for a, p in natives.items() for b, q in multicast.items()}


POWER_AND_UNBREAKING = [(0, 7, 1.0), (1, 5, 1.0)]
SPLITS = [(1, 5), (2, 4), (3, 3), (4, 2), (5, 1), (6, 0)]


def mythic_wand(mending):
    return [(0, 7, 1.0), (1, 5, 0.9), (2, 1, mending), (3, 2, 0.4), (3, 3, 0.01)]


EXACT = {
    "power 7, unbreaking 5": (
        (POWER_AND_UNBREAKING, 2, 0, 0.5, 1),
        out_of(462, dict(zip(SPLITS, [1, 30, 150, 200, 75, 6], strict=True))),
    ),
    "the same with no reserve": (
        (POWER_AND_UNBREAKING, 2, 0, 0.5, 0),
        out_of(924, dict(zip(SPLITS, [7, 105, 350, 350, 105, 7], strict=True))),
    ),
    "sharpness 5, unbreaking 3, fire aspect 1": (
        ([(0, 5, 1.0), (1, 3, 1.0), (2, 1, 1.0)], 3, 0, 0.5, 1),
        table("""1/3/1 1/70   2/2/1 12/70  2/3/0 4/70   3/1/1 18/70
                 3/2/0 18/70  4/0/1 4/70   4/1/0 12/70  5/0/0 1/70"""),
    ),
    "a mythic boss's wand": (
        (mythic_wand(0.0), 3, 0, 0.5, 1),
        with_multicast(
            table("""1/5/0 3/1540  2/4/0 9/154   3/3/0 45/154  4/0/0 1/10
                     4/2/0 30/77   5/1/0 45/308  6/0/0 9/770""")
        ),
    ),
    "the same with mending": (
        (mythic_wand(0.15)[:3], 3, 0, 0.5, 1),
        table("""1/5/0 51/30800  1/5/1 9/61600    2/4/0 153/3080  2/4/1 27/6160  2/5/0 27/30800
                 3/0/1 9/1400    3/3/0 153/616    3/3/1 27/1232   3/4/0 27/2464  4/0/0 131/1400
                 4/2/0 51/154    4/2/1 9/308      4/3/0 9/308     5/1/0 153/1232 5/1/1 27/2464
                 5/2/0 27/1232   6/0/0 153/15400  6/0/1 27/30800  6/1/0 27/6160  7/0/0 9/61600"""),
    ),
}
# The chi-square that chance passes once in a thousand times, by degrees of freedom.
CRITICAL = {5: 20.52, 7: 24.32, 19: 43.82, 20: 45.31}


@pytest.mark.parametrize(("arguments", "exact"), EXACT.values(), ids=EXACT)
def test_a_million_draws_agree_with_the_exact_distribution(arguments, exact):
    rows = EnchantmentDraw(*arguments).many(RandomStream(0, "loot"), DRAWS)
    width = len(rows) // DRAWS
    seen = Counter(zip(*(rows[slot::width] for slot in range(width)), strict=True))
    assert sum(exact.values()) == 1
    assert seen.keys() == exact.keys()
    chi_square = sum((seen[it] - DRAWS * p) ** 2 / (DRAWS * p) for it, p in exact.items())
    assert chi_square < CRITICAL[len(exact) - 1]


@st.composite
def profiles(draw, chances=None):
    chances = st.floats(0, 1) if chances is None else chances
    rules = draw(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 100), chances), max_size=9))
    natives = draw(st.integers(0, max((slot + 1 for slot, _, _ in rules), default=0)))
    primary = draw(st.sampled_from([None, *range(natives)]))
    return rules, natives, primary, draw(st.floats(0, 1)), draw(st.integers(0, 100))


@given(profiles(), st.integers(0, 2**64 - 1))
def test_one_draw_a_batch_and_the_oracle_give_the_same_items(profile, seed):
    streams, draw = [RandomStream(seed, "loot") for _ in range(3)], EnchantmentDraw(*profile)
    expected = bytes(level for _ in range(5) for level in oracle.draw(streams[0], *profile))
    assert b"".join(draw.one(streams[1]) for _ in range(5)) == expected
    assert draw.many(streams[2], 5) == expected


@given(profiles())
def test_neither_the_budget_nor_any_cap_is_passed(profile):
    rules, natives, _, fraction, _ = profile
    draw, stream = EnchantmentDraw(*profile), RandomStream(0, "loot")
    caps = [max((level for at, level, _ in rules if at == slot), default=0) for slot in range(7)]
    for levels in (draw.one(stream) for _ in range(20)):
        assert all(level <= cap for level, cap in zip(levels, caps, strict=False))
        assert sum(levels[:natives]) <= math.ceil(sum(caps[:natives]) * fraction)


@given(profiles(st.just(1.0)))
def test_the_whole_budget_is_spent_and_the_primary_gets_its_reserve(profile):
    rules, natives, primary, fraction, minimum = profile
    levels = list(EnchantmentDraw(*profile).one(RandomStream(0, "loot")))
    caps = [max((level for at, level, _ in rules if at == slot), default=0) for slot in range(7)]
    budget = math.ceil(sum(caps[:natives]) * fraction)
    assert (sum(levels[:natives]), levels[natives:]) == (budget, caps[natives : len(levels)])
    assert primary is None or levels[primary] >= min(minimum, caps[primary], budget)


def test_another_thread_runs_during_a_batch():
    draw, stream = EnchantmentDraw(POWER_AND_UNBREAKING, 2, 0, 0.5, 1), RandomStream(0, "loot")
    found_busy = threading.Event()

    def batches():
        for _ in range(100):
            if not found_busy.is_set():
                draw.many(stream, 200_000)

    worker = threading.Thread(target=batches)
    worker.start()
    while worker.is_alive():
        try:
            stream.fraction()
        except RuntimeError:  # The batch has the stream, so it is under way.
            found_busy.set()
            worker.join()
    assert found_busy.is_set()


@pytest.mark.parametrize(
    ("natives", "primary", "fraction", "problem"),
    [(3, 0, 0.5, "more native slots"), (1, 1, 0.5, "primary"), (2, 0, math.nan, "fraction")],
)
def test_a_profile_that_makes_no_sense_is_refused(natives, primary, fraction, problem):
    with pytest.raises(ValueError, match=problem):
        EnchantmentDraw(POWER_AND_UNBREAKING, natives, primary, fraction, 1)
