"""How bots treat the zones of scripts."""

import pytest

from mobwright import Content, Host, hookimpl
from mobwright.arena.encounters.encounter import Encounter, Plan
from mobwright.driver import Driver
from tests.scripting.elitescript.scripts import HIT, act, script, scripted, sphere, target

ONCE = {"local": 9999}


class Unmoved:
    """With no knockback, a bot moves only when it has chosen to."""

    @hookimpl
    def before_push(self, push):
        push.cancel()


def fight(action, zone, ticks=300, **plan):
    nova = script(action, on=HIT, Zone=zone, Cooldowns=ONCE)
    content = Content.from_texts(scripted({"Nova": nova}, powers=["invulnerability_knockback.yml"]))
    plan = Plan(boss=content.boss("boss"), practice=True, ticks=ticks, **plan)
    encounter = Encounter(Host(content, cosmetics=False, plugins=[Unmoved]), content, plan)
    list(encounter.play())
    (bot,) = encounter.result.players.values()
    return bot


@pytest.mark.parametrize(("reaction_ticks", "hurt"), [(10, False), (39, True)])
def test_a_bot_leaves_a_pending_blast_if_it_reacts_in_time(reaction_ticks, hurt):
    bot = fight(act("DAMAGE", "ZONE_FULL", wait=40), sphere(6), reaction_ticks=reaction_ticks)
    assert bool(bot.damage_taken) == hurt


def test_a_bot_stays_out_of_a_lasting_zone_and_takes_to_its_bow():
    aura = act("DAMAGE", "ZONE_FULL", wait=40, repeatEvery=1)
    short, long = (fight(aura, sphere(6), ticks) for ticks in (100, 500))
    assert (long.damage_taken, long.times_unstuck) == (0, 0)
    assert long.damage_dealt > short.damage_dealt


def test_a_bot_comes_back_when_the_danger_is_over():
    blast = act("DAMAGE", "ZONE_FULL", wait=40)
    assert fight(blast, sphere(6), 130).damage_dealt > fight(blast, sphere(6), 65).damage_dealt


@pytest.mark.parametrize("zone", [sphere(14), sphere(2, target("DIRECT_TARGET"))])
def test_a_bot_fights_on_in_a_zone_that_it_cannot_leave(zone):
    bot = fight(act("DAMAGE", "ZONE_FULL", wait=40, repeatEvery=20, multiplier=0.01), zone)
    undisturbed = fight(act("HEAL", "DIRECT_TARGET"), zone)
    assert bot.damage_taken
    assert bot.damage_dealt == pytest.approx(undisturbed.damage_dealt, rel=0.2)


@pytest.mark.parametrize(
    ("action", "zone", "count"),
    [
        (act("SET_ON_FIRE", "ZONE_FULL"), sphere(4), 1),
        (act("POTION_EFFECT", "ZONE_BORDER", potionEffectType="HARM"), sphere(4), 1),
        (act("PLACE_BLOCK", "ZONE_FULL", material="LAVA"), sphere(4), 1),
        (act("POTION_EFFECT", "ZONE_FULL", potionEffectType="SPEED"), sphere(4), 0),
        (act("DAMAGE", "ZONE_FULL"), sphere(4, filter="ELITE"), 0),
        (act("DAMAGE", "NEARBY_PLAYERS"), sphere(4), 0),
    ],
)
def test_a_danger_is_a_zone_that_is_about_to_harm_players(cast, action, zone, count):
    arena, *_ = cast({**action, "wait": 9}, zone=zone)
    assert len(Driver(arena.host).dangers()) == count


@pytest.mark.parametrize(
    ("ai", "track", "pursues"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_a_zone_pursues_only_if_it_tracks_a_boss_that_can_move(cast, ai, track, pursues):
    arena, *_ = cast(act("DAMAGE", target("ZONE_FULL", track=track), wait=9), zone=sphere(4), ai=ai)
    assert [danger.pursues for danger in Driver(arena.host).dangers()] == [pursues]
