"""Roles, the choice of a target, and what a party file tells its bots."""

import itertools

import attrs
import pytest

from mobwright import AbilityCast, Damaged, Died, EliteSpawned, Enlisted, Vec
from mobwright.arena.bots.tactics import Tactics
from tests.arena.fights import of_kind, plain, play
from tests.packs import boss, lua_pack, pack, power

STEADY = {"healthMultiplier": 99, "instanced": True, "powers": ["invulnerability_knockback.yml"]}
IDLE_POWER = "return {api_version = 1}"


def told(party, **tactics):
    return tuple(attrs.evolve(it, tactics=Tactics(**tactics)) for it in plain(party))


def first_to_die(special, party):
    """Of a weak imp, and of a tougher shaman with this power."""
    files = {
        "custombosses/imp.yml": boss(ai=False, healthMultiplier=3),
        "custombosses/spark.yml": boss(ai=False, healthMultiplier=50),
        "custombosses/shaman.yml": boss(ai=False, healthMultiplier=4, powers=["probe.lua"]),
        "powers/probe.lua": power(
            on_spawn=f"context.scheduler:run_after(20, function(c) {special} end)"
        ),
    }
    calls = ["summon:onCombatEnter:0,0,4:imp.yml", "summon:onCombatEnter:0,0,-4:shaman.yml"]
    timeline, _, _ = play(
        pack(files, ai=False, healthMultiplier=99, powers=calls), party, ticks=400
    )
    names = {it.entity: it.boss for _, it in of_kind(timeline, EliteSpawned)}
    return names[of_kind(timeline, Died)[0][1].entity]


HEAL = (
    'for _, it in ipairs(c.entities:get_nearby_entities(9, "elites")) do it:restore_health(1) end'
)
SUMMON = 'c.boss:summon_reinforcement("spark.yml", c.boss:get_location())'


@pytest.mark.parametrize(
    ("special", "skill", "first"),
    [
        ("", "typical", "imp.yml"),
        (HEAL, "typical", "shaman.yml"),
        (SUMMON, "typical", "shaman.yml"),
        (HEAL, "novice", "imp.yml"),
    ],
)
def test_a_healer_or_a_summoner_dies_before_a_weaker_foe(special, skill, first):
    assert first_to_die(special, plain("25", skill)) == first


def test_whom_a_party_is_told_to_kill_dies_first():
    assert first_to_die("", told("25", kill_first=("shaman",))) == "shaman.yml"


def at_the_end(files, party, ticks=200):
    timeline, _, game = play(files, party, ticks=ticks, practice=True)
    return game.world.entity(of_kind(timeline, EliteSpawned)[0][1].entity), game.world.players()


def test_a_tank_turns_the_boss_from_the_party_and_a_healer_keeps_its_range():
    files = pack(**STEADY, damageMultiplier=0.05)
    party = attrs.evolve(plain("paladin:35")[0], name="tank"), *plain("cleric:25,25")
    foe, (tank, healer, other) = at_the_end(files, party)
    front = (tank.location - foe.location).unit()
    assert foe.target is tank
    assert all(front.dot((it.location - foe.location).unit()) <= 0.5 for it in (healer, other))
    assert 6 < healer.distance_to(foe) < 12


def gaps(players):
    return [one.distance_to(other) for one, other in itertools.combinations(players, 2)]


def test_a_party_spreads_or_stacks_for_a_power_that_its_foe_has():
    files = lua_pack(IDLE_POWER, healthMultiplier=99)
    assert min(gaps(at_the_end(files, told("25,25,25,25", spread={"probe": 7}))[1])) > 6
    assert max(gaps(at_the_end(files, told("25,25,25,25", stack=("probe",)))[1])) < 2
    assert max(gaps(at_the_end(files, told("25,25,25,25", spread={"taze": 7}))[1])) < 6


def test_a_bot_shoots_from_where_it_is_told_to_stand():
    party = told("25", stand={"boss": Vec(-6.5, 64, 9.5)})
    foe, (bot,) = at_the_end(pack(ai=False, healthMultiplier=99), party)
    assert (bot.x, bot.z) == pytest.approx((-6.5, 9.5), abs=1)
    assert (bot.equipment.main_hand.material, foe.health < foe.max_health - 100) == ("BOW", True)


def test_a_bot_leaves_a_place_from_which_it_can_do_nothing():
    files = pack(ai=False, healthMultiplier=2)
    _, result, _ = play(files, told("25", stand={"boss": Vec(900, 64, 0)}), ticks=600, flat=True)
    assert result.outcome == "victory"


def test_a_tank_closes_with_an_archer_that_backs_away():
    files = pack(entityType="SKELETON", mainHand="BOW", healthMultiplier=99, instanced=True)
    timeline, result, _ = play(files, plain("paladin:25", "typical"), ticks=500, practice=True)
    causes = [it.cause for _, it in of_kind(timeline, Damaged) if it.attacker in result.players]
    assert causes.count("ENTITY_ATTACK") > 15


@pytest.mark.parametrize("form", ["champion", "bannerlord", "siegebreaker"])
def test_a_bot_saves_up_for_an_ability_that_needs_its_other_one_first(form):
    timeline, _, _ = play(pack(**STEADY, level=95), plain(f"{form}:95"), ticks=900, practice=True)
    cast = {it.ability for _, it in of_kind(timeline, AbilityCast)}
    assert {f"{form}.signature", f"{form}.utility"} <= cast


def test_a_necromancer_raises_a_corpse():
    imp = {"custombosses/imp.yml": boss(level=65, ai=False, healthMultiplier=0.1)}
    keys = {"level": 65, "ai": False, "powers": ["summon:onCombatEnter:0,0,4:imp.yml"]}
    timeline, _, _ = play(pack(imp, **STEADY | keys), "necromancer:65", ticks=900)
    raised = [
        t for t, it in of_kind(timeline, AbilityCast) if it.ability == "necromancer.signature"
    ]
    assert len(raised) == 1
    assert raised[0] > of_kind(timeline, Died)[0][0]
    assert of_kind(timeline, Enlisted)
