"""Bots learn which drawings come before harm, however a power draws them."""

import functools

import pytest

from mobwright import BotMove, Content, Cosmetic, Damaged, hookimpl
from mobwright.arena.bots.party import Member
from mobwright.arena.bots.tactics import Tactics
from mobwright.arena.encounters.encounter import Encounter, Plan
from tests.arena.fights import of_kind, plain, play
from tests.packs import lua_pack, power
from tests.scripting.elitescript.scripts import SPAWN, act, script, scripted, sphere, target

ROUNDS = 5
TICKS = 20 + ROUNDS * 100

# Every 100 ticks DRAW runs for 60, and then whoever is HURT takes 1.
ATTACK = """
  context.scheduler:run_repeating(20, 100, function(c)
    local centre, age = c.boss:get_location():add(EAST, 0, 0), 0
    local zone = { kind = "cylinder", radius = 4, height = 3, origin = centre }
    local function dot(x, z, look)
      local at = { world = centre.world, x = centre.x + x, y = centre.y, z = centre.z + z }
      c.world:spawn_particle_at_location(at, look or "FLAME")
    end
    local function ring(first, last, count, look)
      for n = first, last do
        dot(4 * math.cos(2 * math.pi * n / count), 4 * math.sin(2 * math.pi * n / count), look)
      end
    end
    local drawing = c.scheduler:run_every(5, function() age = age + 1 DRAW end)
    c.scheduler:run_after(60, function()
      c.scheduler:cancel(drawing)
      for _, player in ipairs(c.boss:get_nearby_players(99)) do
        local at = player:get_location()
        local blocks = math.sqrt((at.x - centre.x) ^ 2 + (at.z - centre.z) ^ 2)
        if HURT then player:deal_custom_damage(1) end
      end
    end)
  end)
"""
BORDER = 'c.boss:spawn_particles_in_zone_border(zone, "FLAME")'
GREEN = BORDER.replace("FLAME", "HAPPY_VILLAGER")
DRAWINGS = {
    "a zone": 'c.boss:spawn_particles_in_zone(zone, "FLAME")',
    "its border": BORDER,
    "a script's zone": """c.script:spawn_particles(c.script:zone{shape = "DOME", radius = 4,
      Target = {targetType = "SELF"}}:full_target(), "FLAME")""",
    "a ring of points": "ring(1, 32, 32)",
    "a sparse ring": "ring(1, 8, 8)",
    "one puff": 'dot(0, 0, { particle = "SMOKE", amount = 50, x = 2, z = 2 })',
    "once, long before": "if age == 1 then ring(1, 16, 16) end",
    "green": GREEN,
    "many colours": """for n = 1, 32 do
      ring(n, n, 32, { particle = "DUST", green = n * 8 - 1, blue = n * 67 % 256 }) end""",
}


def attack(draw, hurt="blocks < 4", east=0):
    return ATTACK.replace("DRAW", draw).replace("HURT", hurt).replace("EAST", str(east))


@functools.cache
def fight(source, skill="expert", **plan):
    files = lua_pack(power(on_spawn=source), healthMultiplier=99)
    result = play(files, plain("25", skill), **{"ticks": TICKS, **plan})[1]
    return next(iter(result.players.values()))


def test_with_no_warning_every_blast_lands():
    assert fight(attack("")).damage_taken == ROUNDS


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_warning_costs_one_hit_to_learn(name):
    assert fight(attack(DRAWINGS[name])).damage_taken == 1


def test_a_last_flash_does_not_hide_the_warning_before_it():
    # The flash is blamed first, and proves too late.
    assert fight(attack('ring(1, 32, 32, age > 10 and "LAVA" or "SMOKE")')).damage_taken == 2


def test_a_warning_by_another_power_costs_two_hits_to_learn():
    other = {"powers/other.lua": power(on_spawn=attack("ring(1, 32, 32)", "false"))}
    keys = {"powers": ["probe.lua", "other.lua"], "healthMultiplier": 99}
    result = play(lua_pack(power(on_spawn=attack("")), other, **keys), plain("25"), ticks=TICKS)[1]
    assert [it.damage_taken for it in result.players.values()] == [2]


def test_it_steps_off_unmarked_bad_ground_but_not_for_harm_that_is_everywhere():
    def pulse(hurts):
        return f"""context.scheduler:run_repeating(40, 20, function(c)
          local player = c.boss:get_nearby_players(99)[1]
          local at = player:get_location()
          if {hurts} then player:deal_custom_damage(0.1) end end)"""

    everywhere, stolid = fight(pulse("true")), fight(pulse("true"), reaction_ticks=10_000)
    assert everywhere.damage_dealt > 0.75 * stolid.damage_dealt
    assert fight(pulse("math.abs(at.z - 0.5) < 1")).damage_taken < everywhere.damage_taken / 2


def test_a_plugin_that_plays_a_bot_is_told_when_it_is_in_a_warning():
    urgent = []

    class Stubborn:
        @hookimpl
        def bot_move(self, turn):
            urgent.append(turn.urgent)
            return BotMove(walk_to=turn.target.location if turn.target else None)

    play(lua_pack(power(on_spawn=attack(BORDER))), plain("25"), [Stubborn], ticks=170)
    assert (any(urgent[:75]), all(urgent[135:165])) == (False, True)


def test_a_novice_needs_three_lessons():
    assert fight(attack(BORDER), "novice", ticks=320).damage_taken == 3


@pytest.mark.parametrize(("reaction_ticks", "taken"), [(30, 1), (54, ROUNDS)])
def test_a_warning_helps_only_one_who_reacts_in_time(reaction_ticks, taken):
    assert fight(attack(BORDER), reaction_ticks=reaction_ticks).damage_taken == taken


def test_it_learns_how_far_past_a_drawing_the_harm_reaches():
    # The first hit is beside the boss, and the second just outside the ring.
    assert fight(attack(BORDER, "blocks < 6.5")).damage_taken == 2


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_drawing_that_never_hurts_changes_nothing(name):
    assert fight(attack(DRAWINGS[name], "false")) == fight(attack("", "false"))


def test_decoration_beside_a_warning_is_not_taken_for_one():
    halo = """context.scheduler:run_repeating(1, 5, function(c)
      c.boss:spawn_particles_in_zone({ kind = "sphere", radius = 7 }, "HEART") end)"""
    assert fight(attack(BORDER) + halo) == fight(attack(BORDER))


def test_it_stops_leaving_a_drawing_if_that_does_not_help():
    def swings_late_in_the_fight(draw):
        files = lua_pack(power(on_spawn=attack(draw, "true")), healthMultiplier=99)
        timeline = play(files, plain("25"), ticks=1020)[0]
        hits = of_kind(timeline, Damaged)
        return sum(
            tick > 620 and it.cause == "ENTITY_ATTACK" and it.amount > 1 for tick, it in hits
        )

    assert swings_late_in_the_fight(BORDER) >= 0.8 * swings_late_in_the_fight("")


@pytest.mark.parametrize(("east", "taken"), [(-7, 1), (-11, 1), (-30, ROUNDS)])
def test_it_learns_to_run_into_a_green_shelter_that_is_near_enough(east, taken):
    assert fight(attack(GREEN, "blocks > 4.5", east)).damage_taken == taken


@pytest.mark.parametrize(("look", "lessons"), [('"HAPPY_VILLAGER"', 1), ('"SOUL"', 3)])
def test_a_shelter_of_another_colour_is_tried_once_nothing_else_has_helped(look, lessons):
    assert fight(attack(f"ring(1, 32, 32, {look})", "blocks > 4", -9)).damage_taken == lessons


def test_it_does_not_flee_into_a_wall():
    wall = """context.scheduler:run_after(30, function() for y = 0, 2 do for z = -9, 9 do
      context.world:set_block_at_location(context.boss:get_location():add(4, y, z), "STONE")
    end end end)"""
    assert fight(attack(BORDER) + wall).damage_taken == 1


def test_it_shoots_while_it_is_kept_out_and_then_comes_back():
    files = lua_pack(power(on_spawn=attack(BORDER)), healthMultiplier=99)
    hits = of_kind(play(files, plain("25"), ticks=225)[0], Damaged)
    causes = [it.cause for tick, it in hits if tick > 145]
    assert (causes[0], causes[-1]) == ("PROJECTILE", "ENTITY_ATTACK")


@pytest.mark.parametrize(
    ("draw", "hurt", "east"), [(BORDER, "blocks < 4", 0), (GREEN, "blocks > 4.5", -7)]
)
def test_a_party_that_was_told_of_a_power_needs_no_lesson(draw, hurt, east):
    files = lua_pack(power(on_spawn=attack(draw, hurt, east)), healthMultiplier=99)
    party = (Member("ana", 25, skill="expert", tactics=Tactics(avoid=("probe",))),)
    assert [it.damage_taken for it in play(files, party, ticks=TICKS)[1].players.values()] == [0]


def nova(*, drawn, zone=None):
    blast = act("DAMAGE", target("ZONE_FULL", track=False), wait=50, multiplier=0.01)
    sparks = {"particles": [{"particle": "FLAME"}], "repeatEvery": 5, "times": 10}
    warning = [act("SPAWN_PARTICLE", target("ZONE_BORDER", track=False), **sparks)] * drawn
    again = act("RUN_SCRIPT", scripts=["Nova"], wait=20, repeatEvery=100)
    return {
        "Loop": script(again, on=SPAWN),
        "Nova": script(*warning, blast, Zone=zone or sphere(5)),
    }


@pytest.mark.parametrize(("drawn", "hits"), [(True, 1), (False, ROUNDS)])
def test_a_scripts_zone_is_seen_only_if_it_is_drawn(drawn, hits):
    timeline, result, _ = play(scripted(nova(drawn=drawn)), plain("25"), ticks=TICKS)
    assert sum(it.entity in result.players for _, it in of_kind(timeline, Damaged)) == hits


def test_it_fights_on_in_a_zone_that_it_cannot_leave():
    def dealt(drawn):
        files = scripted(nova(drawn=drawn, zone=sphere(18)))
        return next(iter(play(files, plain("25"), ticks=TICKS)[1].players.values())).damage_dealt

    assert dealt(True) >= 0.9 * dealt(False)


def test_it_steps_out_of_the_way_of_a_bolt_that_is_only_particles():
    files = lua_pack("return {api_version = 1}", powers=["plasma_blaster.yml"], healthMultiplier=99)

    def hits(**plan):
        timeline, result, _ = play(files, plain("ranger:25"), ticks=600, practice=True, **plan)
        return sum(it.entity in result.players for _, it in of_kind(timeline, Damaged))

    assert hits(reaction_ticks=10_000) >= 6
    assert hits() == 1


@pytest.mark.parametrize(
    "files",
    [
        scripted(nova(drawn=True, zone=sphere("3~6"))),
        lua_pack(power(on_spawn=attack(DRAWINGS["a script's zone"])), healthMultiplier=99),
    ],
    ids=["EliteScript", "Lua"],
)
def test_cosmetics_change_no_fight(files):
    def effects(cosmetics):
        content = Content.from_texts(files)
        plan = Plan(boss=content.boss("boss"), ticks=TICKS)
        played = Encounter.hosted(content, plan, 3, cosmetics=cosmetics).play()
        return [(tick, it) for tick, it in played if not isinstance(it, Cosmetic)]

    assert effects(True) == effects(False)
