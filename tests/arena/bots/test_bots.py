"""How a fight is staged, and how bots play it."""

import itertools

import pytest

from mobwright import Cause, Damaged, EliteSpawned, Healed, Message
from tests.arena.fights import plain, play
from tests.packs import boss, lua_pack, pack, power


def hits(timeline):
    elites = {effect.entity for _, effect in timeline if isinstance(effect, EliteSpawned)}
    return [(tick, e) for tick, e in timeline if isinstance(e, Damaged) and e.entity in elites]


@pytest.mark.parametrize(("party", "gap"), [("25", 13), ("25,25,25", 10)])
def test_bots_swing_fully_charged_and_take_turns_at_hit_immunity(party, gap):
    timeline, result, _ = play(pack(ai=False, healthMultiplier=10), plain(party))
    ticks = [tick for tick, _ in hits(timeline)]
    assert {hit.amount for _, hit in hits(timeline)} == {23.33}
    assert {b - a for a, b in itertools.pairwise(ticks[3:])} == {gap}
    assert min(player.damage_dealt for player in result.players.values()) > 700 / 4


def test_idle_bots_do_nothing_and_lose():
    timeline, result, _ = play(pack(), idle=True)
    assert (hits(timeline), result.outcome) == ([], "defeat")


def test_a_practice_fight_lasts_a_minute():
    _, result, _ = play(pack(damageMultiplier=5), practice=True)
    assert (result.outcome, result.ticks) == ("timeout", 1200)


def test_what_is_out_of_reach_is_shot_down():
    rise = "context.boss:teleport_to_location(context.boss:get_location():add(0, 9, 0))"
    timeline, result, _ = play(lua_pack(power(on_spawn=rise)))
    assert result.outcome == "victory"
    assert {hit.cause for _, hit in hits(timeline)} == {Cause.PROJECTILE}


def test_a_bot_takes_up_the_bow_when_the_sword_does_nothing():
    parry = "if context.event.damage_cause ~= 'PROJECTILE' then context.event:cancel_event() end"
    timeline, result, _ = play(lua_pack(power(on_boss_damaged_by_player=parry)))
    assert (result.outcome, 100 < hits(timeline)[0][0] < 160) == ("victory", True)


def test_the_weakest_enemy_dies_first_and_a_mount_is_left_alone():
    files = {
        "custombosses/imp.yml": boss(ai=False),
        "custombosses/steed.yml": boss(ai=False, level=1),
    }
    keys = {"mountedEntity": "steed.yml", "powers": ["summon:onCombatEnter:0,0,6:imp.yml"]}
    timeline, _, _ = play(pack(files, ai=False, healthMultiplier=5, **keys))
    names = {e.entity: e.boss for _, e in timeline if isinstance(e, EliteSpawned)}
    swung_at = (names[hit.entity] for _, hit in hits(timeline) if hit.cause is Cause.ENTITY_ATTACK)
    assert [name for name, _ in itertools.groupby(swung_at)] == ["boss.yml", "imp.yml", "boss.yml"]


def test_a_hurt_bot_eats_while_no_boss_is_after_it():
    wound = (
        "for _, p in ipairs(context.boss:get_nearby_players(99)) do p:deal_custom_damage(45) end"
    )
    timeline, _, _ = play(
        lua_pack(power(on_spawn=wound)), plain("25", "typical"), reaction_ticks=10_000
    )
    meals = [(tick, e.amount) for tick, e in timeline if isinstance(e, Healed) and e.amount > 1]
    assert meals == [(33, pytest.approx(12.8 / 1.5)), (65, pytest.approx(12.8 / 1.5))]


def test_in_an_instance_the_nearest_bot_revives_a_fallen_one():
    slay = "context.boss:get_nearby_players(99)[1]:deal_custom_damage(999)"
    files = lua_pack(power(on_enter_combat=slay), instanced=True, healthMultiplier=3)
    timeline, result, _ = play(files, "25,25,25")
    assert [e.text for _, e in timeline if isinstance(e, Message)] == [
        "&cbot-1 has fallen. Hit the banner to revive them.",
        "&abot-2 revives bot-1 (2 left).",
    ]
    assert all(player.xp for player in result.players.values())


def test_a_walled_in_bot_is_set_beside_its_target_and_that_is_counted():
    ring = [(x, z) for x in (7, 8, 9) for z in (-1, 0, 1) if (x, z) != (8, 0)]
    walls = [f"{x},{y},{z}/minecraft:stone" for x, z in ring for y in (0, 1, 2)]
    _, result, _ = play(pack(ai=False, onSpawnBlockStates=walls))
    assert (result.outcome, [p.times_unstuck for p in result.players.values()]) == ("victory", [1])


def test_a_boss_stands_at_its_real_coordinates_and_the_floor_follows_its_phases():
    second = boss(ai=False, phaseSpawnLocation="same_as_boss,130.5,20,-40.5")
    keys = {"spawnLocations": ["crypt,100.5,91.5,-40.5,0,0"], "phases": ["p2.yml:0.5"]}
    timeline, result, game = play(
        pack({"custombosses/p2.yml": second}, damageMultiplier=0.01, **keys)
    )
    spawns = [e.location for _, e in timeline if isinstance(e, EliteSpawned)]
    assert [(at.world, at.x, at.y) for at in spawns] == [
        ("crypt", 100.5, 91.5),
        ("crypt", 130.5, 20),
    ]
    assert (result.outcome, game.world.players()[0].y) == ("victory", 20)
    assert not any(isinstance(e, Damaged) and e.cause is Cause.FALL for _, e in timeline)


@pytest.mark.parametrize(("party", "level", "expected"), [("7,12", None, 12), ("7,12", 30, 30)])
def test_a_dynamic_boss_takes_the_partys_highest_level(party, level, expected):
    timeline, _, _ = play(pack(level="dynamic"), party, level=level, ticks=2)
    assert [e.level for _, e in timeline if isinstance(e, EliteSpawned)] == [expected]


def test_a_boss_that_leaves_ends_the_fight_as_a_timeout():
    _, result, _ = play(lua_pack(power(on_enter_combat="context.boss:despawn()")))
    assert (result.outcome, result.ticks < 100, len(result.notes)) == ("timeout", True, 1)


def test_bots_follow_a_phase_into_a_distant_room():
    far = {"custombosses/p2.yml": boss(ai=False, phaseSpawnLocation="same_as_boss,500,80,0")}
    timeline, result, _ = play(pack(far, ai=False, phases=["p2.yml:0.5"]), ticks=300)
    assert [e.phase for _, e in timeline if isinstance(e, EliteSpawned)] == [1, 2]
    assert result.outcome == "victory"


def test_bots_do_not_chase_a_summon_far_outside_the_wall():
    summon = {"summonType": "ON_COMBAT_ENTER", "filename": "imp.yml", "location": "100,0,0"}
    imp = {"custombosses/imp.yml": boss(level=1, ai=False)}
    assert play(pack(imp, ai=False, powers=[summon]), ticks=300)[1].outcome == "victory"


def test_the_shortest_leash_still_has_a_wall():
    files = pack(leashRadius=1, isRegionalBoss=True, healthMultiplier=9, movementSpeedAttribute=0)
    timeline, _, game = play(files, ticks=55)
    lead = game.world.entity(hits(timeline)[1][1].entity)
    assert lead.location.distance_to(lead.home) < 2
