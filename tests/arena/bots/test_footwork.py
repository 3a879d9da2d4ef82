"""How bots keep from being hit, and how they land their own blows."""

import attrs
import pytest

from mobwright import AbilityCast, Cause, Content, Damaged, Healed, InputArrival, Shot, hookimpl
from mobwright.arena.bots.bot import Bot
from mobwright.arena.bots.party import Member, Piece
from mobwright.arena.bots.proficiency import PROFICIENCIES
from mobwright.arena.encounters.encounter import Encounter, Plan
from tests.arena.fights import of_kind, plain, play
from tests.packs import lua_pack, pack, power
from tests.sites.halls import box, hall

STEADY = {"healthMultiplier": 99, "powers": ["invulnerability_knockback.yml"]}
SLOW = pack(**STEADY, movementSpeedAttribute=0.22)
FAST = pack(**STEADY, movementSpeedAttribute=0.45)
ARCHER = pack(**STEADY, entityType="PILLAGER", mainHand="CROSSBOW", movementSpeedAttribute=0.001)


def only_bot(files, party, ticks=400, **plan):
    return next(iter(play(files, party, ticks=ticks, practice=True, **plan)[1].players.values()))


def unshielded(party, skill="expert"):
    return tuple(attrs.evolve(it, gear={"off_hand": None}) for it in plain(party, skill))


@pytest.mark.parametrize("party", ["ranger:25", "spellcaster:25", "25"])
def test_a_slow_boss_hardly_touches_an_expert(party):
    expert, still = only_bot(SLOW, unshielded(party)), only_bot(SLOW, party, idle=True)
    assert expert.damage_taken < still.damage_taken / 4
    assert expert.damage_dealt > only_bot(SLOW, unshielded(party, "novice")).damage_dealt / 2


def test_a_novice_ranger_stands_and_takes_it():
    novice, still = only_bot(SLOW, plain("ranger:25", "novice")), only_bot(SLOW, "25", idle=True)
    assert novice.damage_taken > 0.7 * still.damage_taken


def test_kiting_never_draws_a_boss_past_its_leash():
    files = pack(**STEADY, movementSpeedAttribute=0.25, isRegionalBoss=True, leashRadius=12)
    timeline, result, _ = play(files, plain("ranger:25"), ticks=600, practice=True)
    left = [it.health for _, it in of_kind(timeline, Damaged) if it.entity not in result.players]
    assert len(left) > 10
    assert left == sorted(left, reverse=True)


def test_an_expert_times_its_shield_so_that_every_blow_is_blocked():
    # A shield stops 80% of a strike.
    blocked, bare = only_bot(FAST, plain("25")), only_bot(FAST, unshielded("25"))
    assert blocked.damage_taken < 0.3 * bare.damage_taken
    assert blocked.damage_dealt > 0.5 * bare.damage_dealt


def test_a_typical_bot_raises_its_shield_only_once_it_is_hurt():
    timeline, result, _ = play(FAST, plain("25", "typical"), ticks=300, practice=True)
    strikes = [it for _, it in of_kind(timeline, Damaged) if it.entity in result.players]
    first_block = next(n for n, it in enumerate(strikes) if it.amount < strikes[0].amount / 2)
    assert strikes[first_block - 1].health <= 0.7 * strikes[0].max_health


def test_a_hurt_bot_outruns_a_slow_boss_and_eats():
    timeline, _, _ = play(SLOW, unshielded("25", "typical"), ticks=600, practice=True)
    assert any(it.amount > 5 for _, it in of_kind(timeline, Healed))


def test_an_expert_archer_strafes_a_shooter():
    expert, novice = (
        only_bot(ARCHER, unshielded("ranger:25", it), 900) for it in ("expert", "novice")
    )
    assert expert.damage_taken < novice.damage_taken / 2


def steps_in(files, party, ticks):
    content = Content.from_texts(files)
    plan = Plan(boss=content.boss("boss"), party=party, ticks=ticks, practice=True)
    encounter = Encounter.hosted(content, plan, 0)
    return encounter.host.game, encounter.steps()


def test_a_hurt_bot_eats_behind_cover():
    wound = "context.boss:get_nearby_players(99)[1]:deal_custom_damage(0.7 * 98)"
    pillar = box("STONE", (12, 64, 2), (13, 68, 4))
    keys = {"entityType": "PILLAGER", "mainHand": "CROSSBOW", "movementSpeedAttribute": 0.001}
    keys |= {"level": 25, "healthMultiplier": 99, "damageMultiplier": 0.1, "powers": ["probe.lua"]}
    files = hall("20.5,64,0.5", pillar, **keys) | {"powers/probe.lua": power(on_enter_combat=wound)}
    game, steps = steps_in(files, plain("25", "typical"), 300)
    next(tick for tick, it in steps if any(isinstance(e, Healed) and e.amount > 5 for e in it))
    (bot,) = game.world.players()
    assert bot.x < 12
    assert 2 < bot.z < 6


@pytest.mark.parametrize(("skill", "falls"), [("novice", True), ("typical", False)])
def test_a_bot_with_tactics_gets_its_back_away_from_a_ledge(skill, falls):
    pit = box("AIR", (-2, 56, -8), (11, 63, 8))
    keys = {"level": 25, "movementSpeedAttribute": 0.3, "damageMultiplier": 0.1, **STEADY}
    _, steps = steps_in(hall("17.5,64,0.5", pit, **keys), plain("25", skill), 400)
    hurts = (e for _, effects in steps for e in effects if isinstance(e, Damaged))
    assert any(it.cause is Cause.FALL for it in hurts) == falls


@pytest.mark.parametrize(("skill", "amount"), [("novice", 7), ("typical", 7 * 1.5)])
def test_a_plain_mob_is_hit_from_a_jump(skill, amount):
    summon = (
        'context.world:spawn_entity_at_location("HUSK", context.boss:get_location():add(4, 0, 0))'
    )
    files = lua_pack(power(on_spawn=summon), healthMultiplier=99)
    timeline, _, _ = play(files, plain("25", skill), ticks=120)
    hits = [it.amount for _, it in of_kind(timeline, Damaged) if it.max_health == 20]
    assert max(hits) == amount


@pytest.mark.parametrize(
    ("party", "name"),
    [("ranger:25", "Windstep"), ("spellcaster:25", "Blink"), ("adventurer:5", "Dodge")],
)
def test_a_bot_uses_its_mobility_to_leave_a_wide_warning(party, name):
    ring = """context.scheduler:run_repeating(30, 300, function(c)
      local player = c.boss:get_nearby_players(99)[1]
      local zone = { kind = "sphere", radius = 5, origin = player:get_location() }
      c.boss:spawn_particles_in_zone(zone, "ASH")
      c.scheduler:run_after(10, function() player:deal_custom_damage(1) end) end)"""
    files = lua_pack(power(on_spawn=ring), healthMultiplier=99, instanced=True)
    casts = of_kind(play(files, plain(party), ticks=1300)[0], AbilityCast)
    assert name in {it.name for tick, it in casts if tick > 300}


@pytest.mark.parametrize(
    ("form", "name"), [("paladin", "Divine Steed"), ("berserker", "Crater Leap")]
)
def test_a_bot_uses_its_mobility_to_close_in(form, name):
    far = "context.boss:teleport_to_location(context.boss:get_location():add(-9, 0, 0))"
    files = lua_pack(power(on_spawn=far), healthMultiplier=99, instanced=True)
    timeline, _, game = play(files, plain(f"{form}:25"), ticks=150)
    (tick,) = (tick for tick, it in of_kind(timeline, AbilityCast) if it.name == name)
    assert any(when > tick and it.scripted for when, it in of_kind(timeline, Damaged))
    assert game.world.players()[0].vehicle is None


def test_only_a_novice_misses_a_small_target_at_range():
    def hit_share(skill):
        shots = []

        class Tally:
            @hookimpl
            def before_input(self, arrival: InputArrival):
                shots.extend([arrival] * isinstance(arrival.input, Shot))

        archer = Member(
            "ana", 25, gear={"main_hand": Piece(material="BOW")}, skill=skill, bonuses=()
        )
        timeline, _, _ = play(pack(ai=False, healthMultiplier=99), (archer,), [Tally], ticks=810)
        return len(of_kind(timeline, Damaged)) / len(shots)

    assert hit_share("novice") < 0.9 < hit_share("expert")


def test_a_bot_sleeps_between_its_decisions(monkeypatch):
    ticks, decide = [], Bot._decide
    monkeypatch.setattr(Bot, "_decide", lambda *them: ticks.append(1) or decide(*them))
    play(pack(ai=False, healthMultiplier=99), plain("25", "typical"), ticks=600)
    assert 600 / PROFICIENCIES["typical"].attention_ticks <= len(ticks) < 600 / 3
