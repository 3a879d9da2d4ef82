"""Bots playing a whole dungeon."""

import pickle

import pytest

from mobwright import BlockSet, Content, EliteSpawned, Message, Removed, Teleported
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter
from mobwright.arena.encounters.plan import Plan
from mobwright.arena.encounters.results import PullBegan
from tests.arena.fights import played
from tests.packs import power
from tests.plugins.dungeons.crypt import OTHERS, crypt, dweller

WEAK = {"healthMultiplier": 0.1}
RATS = {"custombosses/rat.yml": dweller(40.5, 45.5, name="Rat", **WEAK)}


def run(party="25", files=None, lich=None, disable=OTHERS, plan=None, **keys):
    content = Content.from_texts(crypt(RATS | (files or {}), WEAK | (lich or {}), **keys))
    package = {**content.packages, **content.disabled_packages}["crypt.yml"]
    plan = Plan(package=package, party=parse_party(party), **plan or {})
    encounter = Encounter.hosted(content, plan, 0, disable=disable)
    return [effect for _, effect in encounter.play()], encounter.result


def of_kind(kind, effects):
    return [effect for effect in effects if isinstance(effect, kind)]


def test_the_nearest_boss_leads_a_pull_of_all_within_ten_and_only_that_pull_exists():
    effects, result = run("25,25")
    assert [it.bosses for it in of_kind(PullBegan, effects)] == [("Rat", "Rat"), ("Lich",)]
    comings = [type(it) for it in effects if isinstance(it, EliteSpawned | Removed)]
    assert comings[:5] == [EliteSpawned, EliteSpawned, Removed, Removed, EliteSpawned]
    assert (result.outcome, result.pulls_cleared, result.pulls) == ("victory", 2, 2)
    assert "&abot-2 is ready (2/2)." in [it.text for it in of_kind(Message, effects)]


@pytest.mark.parametrize("off", [["class_loot"], ["advanced_combat"], ["skills"], []])
def test_it_is_won_and_its_votes_are_settled_with_any_other_plugin_off(off):
    loot = {"uniqueLootList": ["filename=blade.yml:difficultyID=1"]}
    _, result = run(
        "25,25", lich=loot | {"healthMultiplier": 0.3}, disable=off, plan={"difficulty": "hard"}
    )
    won = [item.file for player in result.players.values() for item in player.loot]
    assert (result.outcome, won, result.plugin_faults) == ("victory", ["blade.yml"] * 2, [])


@pytest.mark.parametrize("parties", [True, False])
def test_bots_get_into_what_players_could_not_and_notes_say_so(parties):
    files = {
        "Party.yml": f"enabled: {parties}",
        "mobwright.yml": "groups: {default: {permissions: [-elitemobs.*]}}",
    }
    keys = {"isEnabled": False, "permission": "vip", "contentLevel": 90}
    _, result = run(",".join(["30"] * 7), files, **keys)
    assert (result.outcome, len(result.players)) == ("victory", 7)
    assert result.notes == [
        "it was played on a flat floor: crypt.yml has neither rooms nor a dungeonConfigFolderName",
        "crypt.yml has isEnabled: false, and was played all the same",
        "crypt.yml takes 1 to 5 players, and was played by 7",
    ]


@pytest.mark.parametrize(
    ("objectives", "outcome"), [([], "victory"), (["filename=rat.yml:amount=3"], "timeout")]
)
def test_clearing_every_pull_wins_only_where_there_are_no_objectives(objectives, outcome):
    assert run(dungeonObjectives=objectives)[1].outcome == outcome


def test_a_wipe_is_a_defeat():
    files = {"custombosses/rat.yml": dweller(40.5, ai=True, level=60)}
    _, result = run("1,1", files, plan={"idle": True, "ticks": 1000})
    assert (result.outcome, result.pulls_cleared) == ("defeat", 0)


@pytest.mark.long
@pytest.mark.parametrize("objectives", [["lich.yml"], ["rat.yml", "lich.yml"]])
def test_a_pull_with_no_objective_left_is_skipped_after_five_minutes(objectives):
    files = {"custombosses/statue.yml": dweller(42.5, healthMultiplier=9999)}
    _, result = run(files=files, dungeonObjectives=objectives, plan={"ticks": 7000})
    assert (result.outcome, result.pulls_skipped, result.ticks > 6000) == ("victory", 1, True)


@pytest.mark.long
def test_a_living_objective_is_never_skipped():
    _, result = run(lich={"healthMultiplier": 9999}, plan={"ticks": 7000})
    assert (result.outcome, result.pulls_skipped, result.ticks) == ("timeout", 0, 7000)


def test_a_place_in_the_blueprint_world_means_that_place_in_the_instance():
    action = {"action": "TELEPORT", "Target": {"targetType": "NEARBY_PLAYERS", "range": 90}}
    action["FinalTarget"] = {"targetType": "LOCATION", "location": "crypt,95.5,20,5.5"}
    script = {"Fetch": {"Events": ["ElitePhaseSwitchEvent"], "Actions": [action | {"wait": 1}]}}
    second = dweller(phaseSpawnLocation="crypt,90.5,20,0.5", eliteScript=script, **WEAK)
    effects, result = run(
        files={"custombosses/risen.yml": second}, lich={"phases": ["risen.yml:0.5"]}
    )
    assert of_kind(EliteSpawned, effects)[-1].location.block == (90, 20, 0)
    assert any(it.location.block == (95, 20, 5) for it in of_kind(Teleported, effects))
    assert {it.location.world for it in of_kind(EliteSpawned, effects)} == {"crypt_1"}
    assert (result.outcome, result.script_faults) == ("victory", [])


@pytest.mark.parametrize(("plan", "level"), [({}, 31), ({"level": 12}, 12)])
def test_a_dynamic_dungeon_is_played_at_the_strongest_bots_level_or_at_any_other(plan, level):
    effects, _ = run("20,31", contentType="DYNAMIC_DUNGEON", plan=plan | {"ticks": 70})
    assert {it.level for it in of_kind(EliteSpawned, effects)} == {level}


def test_a_pulls_blocks_are_gone_by_the_next():
    place = "context.world:set_block_at_location({x = 60, y = 70, z = 0}, 'GLASS')"
    look = "context.log:info(context.world:get_block_type_at_location({x = 60, y = 70, z = 0}))"
    files = {
        "powers/place.lua": power(on_spawn=place),
        "powers/look.lua": power(on_spawn=look),
        "custombosses/rat.yml": dweller(40.5, powers=["place.lua"], **WEAK),
    }
    effects, result = run(files=files, lich={"powers": ["look.lua"]})
    seen = [it.message.upper() for it in effects if hasattr(it, "message")]
    assert (len(of_kind(BlockSet, effects)), result.script_faults) == (1, [])
    assert [line.endswith("AIR") for line in seen] == [True]


def test_a_plan_can_be_sent_to_another_process_and_gives_the_same_result_for_a_seed():
    content = Content.from_texts(crypt(RATS, WEAK))
    plan = Plan(package=content.packages["crypt.yml"], party=parse_party("25,25"))
    sent = pickle.loads(pickle.dumps((content, plan)))
    assert played(*sent, 3, disable=OTHERS) == played(content, plan, 3, disable=OTHERS)


def test_bots_wait_for_an_objective_that_has_vanished():
    body = "if context.world:get_time() < 350 then context.boss:despawn() end"
    files = {"powers/flee.lua": power(on_enter_combat=body)}
    effects, result = run(files=files, lich={"powers": ["flee.lua"]})
    assert [it.boss for it in of_kind(EliteSpawned, effects)].count("lich.yml") > 1
    assert (result.outcome, result.pulls_cleared, result.script_faults) == ("victory", 2, [])


@pytest.mark.parametrize("chance", [0, 1])
def test_bots_slay_an_objective_that_exists_only_as_a_summon(chance):
    call = {"summonType": "ON_COMBAT_ENTER", "filename": "imp.yml", "chance": chance}
    files = {"custombosses/imp.yml": dweller(**WEAK)}
    _, result = run(files=files, lich={"powers": [call]}, dungeonObjectives=["imp.yml"])
    assert (result.outcome, result.pulls_cleared) == ("victory", 2)


def test_bots_go_back_to_the_post_of_an_objective_that_vanished_in_another_room():
    body = "if context.world:get_time() < 350 then context.boss:despawn() end"
    second = dweller(phaseSpawnLocation="crypt,290.5,20,0.5", powers=["flee.lua"], **WEAK)
    files = {"powers/flee.lua": power(on_enter_combat=body), "custombosses/risen.yml": second}
    effects, result = run(files=files, lich={"phases": ["risen.yml:0.5"]}, plan={"ticks": 2000})
    assert [it.boss for it in of_kind(EliteSpawned, effects)].count("lich.yml") > 1
    assert result.outcome == "victory"
