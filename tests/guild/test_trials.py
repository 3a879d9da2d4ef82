"""Each trial, taken by a bot that just qualifies. One of each band is quick; the rest are long."""

import functools
from itertools import islice
from statistics import mean

import attrs
import pytest

from mobwright import Content, Damaged, Host, Living, Message, Outcome
from mobwright.arena.encounters.encounter import Encounter, Plan
from mobwright.driver import Driver
from mobwright.plugins.advanced_combat.abilities.kits import Kits
from mobwright.plugins.advanced_combat.trials.grounds import FLOOR_Y

CONTENT = Content.bundled()
GAME = Host(CONTENT).game
KITS = [Kits(GAME).of(form) for form in GAME.classes.forms.values()]
SAMPLE = ("adventurer", "berserker", "sniper", "oracle", "spiritbinder")
NEVER = 1_000_000
LEAST_WARNING_TICKS = 25

pytestmark = pytest.mark.parametrize(
    "kit",
    [
        pytest.param(kit, id=kit.form, marks=() if kit.form in SAMPLE else pytest.mark.long)
        for kit in KITS
    ],
)


@attrs.define
class Attempt:
    outcome: Outcome | None = None
    died: bool = False
    taken: float = 0.0
    heard: str = ""
    warnings: list[int] = attrs.Factory(list)
    """For each blow that it survived, how long a mark under it had been on the floor."""


def grounded(game, player_id):
    """A stand-in on the floor beneath them, since a blow may have thrown them above its mark."""
    it = game.world.entity(player_id)
    return Living(id=it.id, serial=0, name=it.name, world=it.world, x=it.x, y=FLOOR_Y, z=it.z)


@functools.cache
def attempt(form, seed=0, **plan):
    instructor = CONTENT.boss(f"class_trial_{form}")
    encounter = Encounter.hosted(CONTENT, Plan(boss=instructor, **plan), seed)
    game, result, it, marks = encounter.host.game, encounter.result, Attempt(), {}

    def watch_the_floor():
        nonlocal marks
        ages = {key: age for key, (_, age) in marks.items()}
        marks = {
            mark.key: (mark, ages.get(mark.key, 0) + 1) for mark in Driver(encounter.host).dangers()
        }

    game.clock.every(1, watch_the_floor)
    for _, effect in encounter.play():
        match effect:
            case Message(text) if text.startswith(instructor.name):
                it.heard += text.lower()
            case Damaged(victim, scripted=True, health=left) if victim in result.players and left:
                ages = (age for mark, age in marks.values() if mark.covers(grounded(game, victim)))
                it.warnings.append(max(ages, default=0))
    assert (result.script_faults, result.plugin_faults, result.unsupported) == ([], [], {})
    (challenger,) = result.players.values()
    it.outcome, it.died, it.taken = result.outcome, challenger.deaths > 0, challenger.damage_taken
    return it


def two_wins_of_three(form):
    attempts = (attempt(form, seed) for seed in range(3))
    return list(islice((it for it in attempts if it.outcome is Outcome.VICTORY), 2))


def test_it_is_won_on_most_seeds(kit):
    assert len(two_wins_of_three(kit.form)) == 2


def test_an_idle_challenger_is_killed(kit):
    idle = attempt(kit.form, idle=True)
    assert (idle.outcome, idle.died) == (Outcome.DEFEAT, True)


def test_never_evading_costs_half_as_much_health_again(kit):
    careful = mean(it.taken for it in two_wins_of_three(kit.form))
    assert attempt(kit.form, reaction_ticks=NEVER).taken > 1.5 * careful


def test_every_blow_is_marked_on_the_floor_before_it_lands(kit):
    stubborn = attempt(kit.form, idle=True), attempt(kit.form, reaction_ticks=NEVER)
    assert min(ticks for it in stubborn for ticks in it.warnings) >= LEAST_WARNING_TICKS


def test_a_winner_has_been_told_of_each_of_the_form_s_abilities(kit):
    names = [it.name.lower() for it in (kit.mobility, kit.signature, kit.utility) if it]
    for win in two_wins_of_three(kit.form):
        assert [name for name in names if name not in win.heard] == []
