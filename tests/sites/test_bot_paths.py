"""How bots get through a dungeon's own world."""

import pytest

from mobwright import Content
from tests.sites.halls import across, boss, box, hall, run, set_downs

WALL = across("STONE", [10], [64, 75])
PIT = across("LAVA", [10, 12], [56, 62]), across("AIR", [10, 12], [63])
LOFT = across("STONE", [20, 39], [64, 69])
STAIRS = [across("OAK_STAIRS[facing=east]", [14 + n], [64 + n]) for n in range(6)]
COURSES = {
    "a door": (64, WALL, box("AIR", (10, 64, 7), (10, 65, 7))),
    "stairs": (70, LOFT, *STAIRS),
    "a ladder": (70, LOFT, box("LADDER[facing=west]", (19, 64, 5), (19, 69, 5))),
    "a ladder under a hatch": (
        70,
        LOFT,
        box("LADDER[facing=west]", (19, 64, 5), (19, 68, 5)),
        box("OAK_TRAPDOOR[facing=west,open=true]", (19, 69, 5), (19, 69, 5)),
    ),
    "vines": (70, LOFT, box("VINE[east=true]", (19, 64, 5), (19, 69, 5))),
    "a waterfall": (70, LOFT, box("WATER", (19, 64, 5), (19, 69, 5))),
    "a ladder down": (
        56,
        across("AIR", [21, 39], [56, 62]),
        box("LADDER[facing=east]", (21, 56, 5), (21, 63, 5)),
    ),
    "a pool": (64, across("WATER", [8, 16], [58, 63])),
    "a dive": (64, across("WATER", [8, 12], [60, 63]), across("STONE", [10], [62, 75])),
    "a gap over lava": (64, *PIT),
    "stepping stones": (
        64,
        across("AIR", [8, 18], [56, 63]),
        *(
            box("STONE", (x, 56, z), (x, y, z))
            for x, y, z in [(10, 63, 1), (13, 64, 2), (16, 64, 0)]
        ),
    ),
    "a way past fire": (64, box("FIRE", (8, 64, -8), (12, 64, 5))),
}


@pytest.mark.parametrize("course", COURSES)
def test_bots_get_through_unhurt(course):
    height, *boxes = COURSES[course]
    files = hall(
        f"35.5,{height},0.5",
        *boxes,
        across("STONE", [30], [height, 75]),
        box("AIR", (30, height, -8), (30, height + 1, -8)),
        ai=False,
    )
    result = run(files, "10,10")
    assert (result.terrain, result.outcome, set_downs(result)) == ("world", "victory", 0)
    assert [player.damage_taken for player in result.players.values()] == [0, 0]


@pytest.mark.parametrize("obstacle", [WALL, across("IRON_BARS", [10], [64, 75])])
def test_with_no_way_they_are_set_down_and_a_note_names_the_place(obstacle):
    result = run(hall("35.5,64,0.5", obstacle, ai=False, name="Hermit"), "10,10")
    assert (result.outcome, set_downs(result)) == ("victory", 2)
    assert result.notes == [
        "no way on foot led to Hermit at 35.5,64,0.5, so bots were set down there"
    ]


def test_they_go_for_the_foe_that_they_can_reach_whose_death_opens_the_wall():
    files = hall("12.5,64,0.5", WALL, across("STONE", [-2, 9], [68]), ai=False)
    files["content_packages/hall.yml"] = files["content_packages/hall.yml"].replace(
        "hall,0.5,64,0.5", "hall,9.5,64,0.5"
    )
    door = [f"11,{y},0/minecraft:air" for y in (0, 1)]
    files["custombosses/porter.yml"] = boss("-0.5,64,7.5", ai=False, onRemoveBlockStates=door)
    result = run(files)
    assert (result.outcome, result.pulls_cleared, set_downs(result)) == ("victory", 2, 0)


def test_they_go_on_from_where_a_script_has_teleported_them():
    everyone = {"targetType": "WORLD_PLAYERS"}
    there = {"targetType": "LOCATION", "location": "same_as_boss,15.5,64,0.5"}
    action = {"action": "TELEPORT", "Target": everyone, "FinalTarget": there}
    script = {"Lift": {"Events": ["EliteMobDeathEvent"], "Actions": [action]}}
    files = hall("35.5,64,0.5", WALL, ai=False)
    files["custombosses/porter.yml"] = boss("5.5,64,0.5", ai=False, eliteScript=script)
    result = run(files)
    assert (result.outcome, set_downs(result)) == ("victory", 0)


def test_a_boss_whose_next_phase_is_out_of_reach_is_followed():
    files = hall("5.5,64,0.5", WALL, ai=False, phases=["second.yml:0.5"], healthMultiplier=4)
    files["custombosses/second.yml"] = (
        "{entityType: HUSK, level: 10, ai: false, healthMultiplier: 4,"
        " phaseSpawnLocation: 'same_as_boss,38.5,64,0.5'}"
    )
    result = run(files)
    assert (result.outcome, set_downs(result)) == ("victory", 1)


def test_idle_bots_stay_at_the_start():
    result = run(hall("35.5,64,0.5", WALL), idle=True, ticks=600)
    assert (result.outcome, set_downs(result)) == ("timeout", 0)
    assert [player.damage_taken for player in result.players.values()] == [0]


def test_flat_leaves_the_rooms_out():
    result = run(hall("35.5,64,0.5", box("STONE", (33, 64, -2), (37, 75, 2)), ai=False), flat=True)
    assert (result.terrain, result.outcome, result.notes) == ("flat", "victory", [])
    assert set_downs(result) == 0


@pytest.mark.parametrize("boxes", [(), (box("AIR", (14, 55, -3), (26, 63, 3)),)])
def test_a_single_boss_is_met_on_firm_ground(boxes):
    files = hall("20.5,64,0.5", *boxes, ai=False)
    result = run(files, "10,10,10", package=None, boss=Content.from_texts(files).boss("boss"))
    assert (result.terrain, result.outcome) == ("world", "victory")
    assert sum(player.damage_taken for player in result.players.values()) == 0


def deaths(result):
    return sum(player.deaths for player in result.players.values())


def test_they_shoot_a_boss_on_a_pillar():
    result = run(hall("20.5,70,0.5", box("STONE", (20, 64, 0), (20, 69, 0)), ai=False), "10,10")
    assert (result.outcome, set_downs(result)) == ("victory", 0)


def test_they_turn_on_the_foe_that_shields_their_quarry():
    def script(event, target, on):
        action = {"action": "MAKE_INVULNERABLE", "invulnerable": on, "Target": target}
        return {"Shield": {"Events": [event], "Actions": [action]}}

    shielded = script("EliteMobSpawnEvent", {"targetType": "SELF"}, True)
    lifts = script("EliteMobDeathEvent", {"targetType": "NEARBY_MOBS", "range": 15}, False)
    files = hall("15.5,64,0.5", ai=False, eliteScript=shielded)
    files["custombosses/crystal.yml"] = boss("23.5,64,0.5", ai=False, eliteScript=lifts)
    assert run(files, ticks=500).outcome == "victory"


def test_they_leave_summons_that_they_cannot_reach_while_the_boss_fights():
    summon = {"summonType": "ON_COMBAT_ENTER", "filename": "imp.yml", "amount": 5}
    files = hall("10.5,64,0.5", powers=[{**summon, "location": "0,13,0"}], healthMultiplier=3)
    files["custombosses/imp.yml"] = "{entityType: HUSK, level: 5, ai: false}"
    assert run(files, ticks=500).outcome == "victory"


def test_they_do_not_follow_a_boss_over_the_edge():
    action = {"action": "PUSH", "vValue": "1.5,0.5,0", "Target": {"targetType": "SELF"}}
    leaps = {"Off": {"Events": ["EliteMobDamagedByPlayerEvent"], "Actions": [action]}}
    void = across("AIR", [12, 39], [55, 63])
    result = run(hall("10.5,64,0.5", void, name="Lemming", eliteScript=leaps), "10,10", ticks=500)
    assert (deaths(result), set_downs(result)) == (0, 0)
    assert "Lemming fell into the void" in result.notes


def test_they_give_up_on_a_boss_that_is_buried():
    files = hall("20.5,64,0.5", box("STONE", (17, 64, -3), (23, 75, 3)), ai=False)
    result = run(files, ticks=72_000)
    assert (result.outcome, set_downs(result), result.ticks < 5000) == ("timeout", 0, True)
    assert "the bots gave up, since they could hurt none of the foes left" in result.notes
