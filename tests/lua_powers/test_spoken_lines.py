"""The powers that make a mob speak, by showing a line in place of its name."""

from collections import Counter

import pytest

from mobwright import Cause, Label
from tests.lua_powers.casting import hits_until, minions, summoned


def labels(arena, speaker, since=0):
    shown = arena.timeline(Label)
    return [(tick - since, label.text) for tick, label in shown if label.entity == speaker.id]


def test_a_taunt_stands_for_four_seconds_or_until_the_next(duel):
    arena, boss, ana = duel("taunt")
    start = arena.tick
    arena.game.combat.hurt(boss, 1)
    arena.advance(50)
    arena.game.combat.strike(boss, ana.player)
    arena.advance(100)
    said = [(tick, text != boss.name) for tick, text in labels(arena, boss, start)]
    assert said == [(0, True), (50, True), (130, False)]


def test_each_of_five_occasions_has_taunts_of_its_own(duel):
    arena, _, ana = duel("taunt")
    combat = arena.game.combat
    occasions = [
        lambda boss: combat.taunt(boss, ana.player, 1),
        lambda boss: combat.hurt(boss, 1),
        lambda boss: combat.hurt(boss, 1, Cause.PROJECTILE),
        lambda boss: combat.strike_exactly(boss, ana.player, 0.1),
        lambda boss: combat.hurt(boss, boss.health),
    ]
    lists = []
    for occasion in occasions:
        lines = set()
        for _ in range(20):
            boss = arena.spawn("boss")
            occasion(boss)
            # One line only: the blow that kills is not also answered as a hurt.
            ((_, line),) = labels(arena, boss)
            lines.add(line)
        lists.append(lines)
    assert all(len(lines) > 1 for lines in lists)
    assert len(set().union(*lists)) == sum(map(len, lists))


@pytest.fixture(params=["zombie_friends", "zombie_parents"])
def company(duel, request):
    """The boss has just called in two others."""
    files = minions("zombie_friends_friend", "zombie_parents_mom", "zombie_parents_dad")
    arena, boss, ana = duel(request.param, files=files)
    hits_until(ana, boss, lambda: summoned(arena, boss))
    return arena, arena.entities("VILLAGER"), ana


def test_each_of_the_three_speaks_half_the_time_every_eight_seconds(company):
    arena, speakers, _ = company
    start = arena.tick
    arena.advance(160 * 20)
    for speaker in speakers:
        said = labels(arena, speaker, start)
        beats = Counter((tick % 160, text != speaker.name) for tick, text in said)
        assert set(beats) == {(20, True), (80, False)}
        assert beats[20, True] == beats[80, False] == pytest.approx(10, abs=6)


def test_company_gets_its_name_back_when_the_boss_dies(company):
    arena, (boss, guest, _), ana = company
    while not labels(arena, guest):
        arena.advance(10)
    ana.hit(boss)
    arena.advance(400)
    assert [text == guest.name for _, text in labels(arena, guest)] == [False, True]
