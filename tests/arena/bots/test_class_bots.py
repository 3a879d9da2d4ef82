"""Bots that play a class, and plugins that play a bot."""

import itertools

import pytest

from mobwright import (
    AbilityCast,
    Attacked,
    BotMove,
    Cause,
    Content,
    Damaged,
    Healed,
    Host,
    InputArrival,
    InputRefused,
    hookimpl,
)
from mobwright.arena.bots.party import Member, Piece
from tests.arena.fights import of_kind, plain, play
from tests.packs import lua_pack, pack, power

DUMMY = {"ai": False, "healthMultiplier": 99, "instanced": True}
FORMS = Host(Content.bundled()).game.classes.forms


def casts(timeline):
    return [cast.name for _, cast in of_kind(timeline, AbilityCast)]


def blows_by(player, timeline):
    return [(tick, hit) for tick, hit in of_kind(timeline, Damaged) if hit.attacker == player.id]


@pytest.mark.parametrize(
    ("party", "material"),
    [("paladin:30", "DIAMOND_SWORD"), ("cleric:30", "MACE"), ("guardian:30", "DIAMOND_SPEAR")],
)
def test_a_bot_has_its_class_and_leads_with_its_first_affinity(party, material):
    _, _, game = play(pack(**DUMMY), party, ticks=20)
    (bot,) = game.world.players()
    assert game.classes.active(bot).id == party.partition(":")[0]
    assert bot.equipment.main_hand.material == material


@pytest.mark.parametrize("party", ["ranger:25", "spellcaster:25", "arbalist:60"])
def test_a_ranged_class_keeps_its_distance(party):
    timeline, _, game = play(pack(**DUMMY | {"level": 60}), party, ticks=150)
    bot, boss = game.world.players()[0], game.world.entity(of_kind(timeline, Damaged)[0][1].entity)
    assert 7 < bot.distance_to(boss) < 11
    assert len([hit for _, hit in blows_by(bot, timeline) if not hit.scripted]) >= 3


def test_a_ranged_class_comes_near_enough_for_its_signature():
    # Arcane Cleave reaches 6 blocks, and a staff would otherwise keep its wielder 10 away.
    timeline, _, _ = play(pack(**DUMMY | {"level": 60}), "battlemage:60", ticks=100)
    assert "Arcane Cleave" in casts(timeline)


def test_a_wand_fires_every_11_ticks():
    wizard = Member("ana", 25, gear={"main_hand": Piece(material="WAND")})
    timeline, _, game = play(pack(**DUMMY), (wizard,), ticks=150)
    ticks = [tick for tick, _ in blows_by(game.world.players()[0], timeline)]
    assert {b - a for a, b in itertools.pairwise(ticks[3:])} == {11}


def test_an_archers_arrows_do_not_land_in_the_immunity_of_a_swordsmans_blow():
    archer = Member("ana", 25, gear={"main_hand": Piece(material="BOW")}, bonuses=())
    timeline, _, _ = play(pack(**DUMMY), (archer, *plain("25,25", "typical")), ticks=400)
    arrows = [hit.amount for _, hit in of_kind(timeline, Damaged) if hit.cause is Cause.PROJECTILE]
    assert len(arrows) >= 10
    assert set(arrows) == {23.33}


def test_a_paladin_takes_a_boss_off_its_companion():
    files = pack(healthMultiplier=99, instanced=True, powers=["invulnerability_knockback.yml"])
    timeline, _, game = play(files, "paladin:25,35", ticks=900, practice=True)
    paladin, other = game.world.players()
    taunts = [tick for tick, cast in of_kind(timeline, AbilityCast) if cast.name == "Provoke"]
    strikes = [(t, hit.entity) for t, hit in of_kind(timeline, Damaged) if hit.max_health < 200]
    _opening, *rescues = taunts
    assert len(rescues) >= 2
    for taunt in rescues:
        assert [victim for tick, victim in strikes if tick < taunt][-1] == other.id
        assert {victim for t, victim in strikes if taunt < t <= taunt + 60} == {paladin.id}


@pytest.mark.parametrize("victim", [0, 1])
@pytest.mark.parametrize(("wound", "healed"), [(29, False), (30, True)])
def test_a_cleric_heals_whoever_is_under_70_percent(victim, wound, healed):
    # Armor 25 gives 68 health, and an instance 30 more: 70% of 98 is 68.6.
    hurt = f"context.boss:get_nearby_players(99)[{victim + 1}]:deal_custom_damage({wound})"
    files = lua_pack(power(on_enter_combat=hurt), **DUMMY)
    timeline, _, game = play(files, plain("cleric:25,25", "typical"), ticks=80)
    patients = {heal.entity for _, heal in of_kind(timeline, Healed) if heal.amount > 2}
    assert patients == ({game.world.players()[victim].id} if healed else set())
    assert casts(timeline)[:1] == (["Mend"] if healed else [])


def test_a_cheap_utility_does_not_starve_the_signature():
    timeline, _, _ = play(pack(**DUMMY), "ranger:25", ticks=1500)
    slots = [cast.ability for _, cast in of_kind(timeline, AbilityCast)]
    assert slots[:4] == ["ranger.signature", "ranger.utility"] * 2


def test_a_cast_is_the_f_key_and_a_hotbar_key_and_the_open_world_needs_the_toggle():
    seen = []

    class Keylogger:
        @hookimpl(tryfirst=True)
        def before_input(self, arrival: InputArrival):
            if type(arrival.input).__name__ in ("HandsSwapped", "HotbarPressed"):
                seen.append(getattr(arrival.input, "key", None) or arrival.input.sneaking)

    timeline, _, _ = play(pack(ai=False, healthMultiplier=99), "ranger:25", [Keylogger], ticks=10)
    assert seen[:4] == [True, True, False, 8]
    assert of_kind(timeline, AbilityCast)[0][1].ability == "ranger.signature"


class Coward:
    """Has the first bot walk away, and leaves the others to the arena."""

    @hookimpl
    def bot_move(self, turn):
        if turn.player is turn.allies[0]:
            return BotMove(walk_to=turn.player.location.shifted(x=1))
        return None


def test_a_plugin_plays_the_bots_that_it_answers_for():
    _, result, game = play(pack(**DUMMY), "25,25", [Coward], ticks=60)
    assert [bool(player.damage_dealt) for player in result.players.values()] == [False, True]
    assert game.world.players()[0].x > 18


def test_a_plugins_inputs_are_held_to_a_players_rules():
    class LongArm:
        @hookimpl
        def bot_move(self, turn):
            return BotMove((Attacked(turn.player.id, turn.target.id),))

    timeline, _, _ = play(pack(**DUMMY), plugins=[LongArm], ticks=5)
    assert of_kind(timeline, Damaged) == []
    assert "out of bot-1's reach" in of_kind(timeline, InputRefused)[0][1].reason


# Some abilities are only for an ally who is near death. Others need a wounded enemy.
WOUND_ALL = """
  context.scheduler:run_repeating(300, 200, function()
    for _, player in ipairs(context.boss:get_nearby_players(99)) do
      player:deal_custom_damage(0.7 * player:get_maximum_health())
      player:set_velocity_vector({ x = 0, y = 0, z = 0 })
    end
  end)
"""


@pytest.mark.long
@pytest.mark.parametrize("form", FORMS)
def test_every_class_casts_its_signature_and_sends_nothing_that_is_refused(form):
    keys = {"level": 95, "healthMultiplier": 30, "instanced": True}
    powers = ["probe.lua", "invulnerability_knockback.yml"]
    files = lua_pack(power(on_spawn=WOUND_ALL), powers=powers, **keys)
    timeline, _, _ = play(files, plain(f"{form}:95,110", "typical"), ticks=900, practice=True)
    # A necromancer's signature needs a corpse, and nothing dies here.
    slot = "utility" if form == "necromancer" else "signature"
    assert f"{form}.{slot}" in {cast.ability for _, cast in of_kind(timeline, AbilityCast)}
    assert of_kind(timeline, InputRefused) == []
