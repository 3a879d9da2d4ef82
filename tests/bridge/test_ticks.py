import json

import pytest

from tests.bridge.adapter import ANA, at, words

SHOUTER = {
    "custombosses/shouter.yml": "{ai: false, onSpawnCommands: ['say hello']}",
}


@pytest.fixture
def adapter(start):
    with start() as adapter:
        adapter.join()
        yield adapter


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ("moved", "no event of the type"),
        ({"type": "save_confirmed", "number": 9}, "no event of the type 'save_confirmed'"),
        ({"type": "boss_placed", "boss": "training_golem"}, "no event of the type 'boss_placed'"),
        ({"type": "moved", "player": ANA}, "a moved event is wrong"),
        ({"type": "moved", "player": ANA, "location": at("far", 0, 0)}, "a moved event is wrong"),
        ({"type": "arrived", "player": {"name": None}}, "expected text @ $.player.name"),
        ({"type": "arrived", "player": {"name": "x", "id": "x" * 65}}, "1 to 64 printable"),
        ({"type": "arrived", "player": {"name": "x"}, "last_grant": 2**64}, "limit of 2^53"),
        ({"type": "arrived", "player": {"name": "x"}, "last_grant": -1}, "cannot be negative"),
        ({"type": "harmed", "target": ANA, "amount": 1e308}, "limit of 1e+39 @ $.amount"),
    ],
)
def test_a_wrong_event_is_logged_and_the_rest_of_its_tick_is_played(adapter, caplog, event, cause):
    ops = adapter.tick(event, {"type": "command_typed", "player": ANA, "line": "em money check"})
    assert cause in caplog.text
    assert [words(op["text"]) for op in ops if op["op"] == "message"] == ["Coins: 5"]


def test_a_swing_at_a_projectile_or_at_nothing_does_no_harm(start, folder, caplog):
    with start(folder({"custombosses/archer.yml": "{entityType: SKELETON, mainHand: BOW}"})) as it:
        it.join()
        it.type("/em spawn boss archer")
        arrow = it.until(lambda: it.seen("spawned"))[0]
        it.tick({"type": "moved", "player": ANA, "location": arrow["location"]})
        it.tick(*({"type": "attacked", "by": ANA, "target": t} for t in (arrow["entity"], "gone")))
    assert (arrow["entity_type"], caplog.text) == ("ARROW", "")


def test_a_mob_can_be_hit_in_the_tick_that_it_is_handed_over(adapter):
    cow = {"type": "mob_handed_over", "id": "cow", "entity_type": "COW", "location": at(1, 64, 1)}
    adapter.tick(cow, {"type": "attacked", "by": ANA, "target": "cow"})
    assert [op["entity"] for op in adapter.seen("damaged")] == ["cow"]


def test_nothing_is_placed_so_near_the_worlds_border_that_it_could_cross(adapter, caplog):
    dragon = {"type": "mob_handed_over", "id": "dragon", "entity_type": "ENDER_DRAGON"}
    adapter.tick(dragon | {"location": at(29_999_999, 64, 0)})
    assert "within 29,999,000 blocks of the origin @ $.location" in caplog.text
    assert adapter.seen("spawned") == []


def test_an_items_unknown_potion_effect_is_ignored(adapter):
    effects = [{"effect": name, "amplifier": 0} for name in ("DIZZINESS", "SPEED")]
    boots = {"material": "IRON_BOOTS", "effects": effects}
    adapter.tick({"type": "equipped", "player": ANA, "equipment": {"boots": boots}})
    adapter.tick()
    assert adapter.seen("player_tuned")[-1]["speed"] == pytest.approx(0.1 * 1.2)


@pytest.mark.parametrize("line", ["stats", "em skill check ana", "em class", "em dungeon lockouts"])
def test_progress_is_not_shown_before_it_has_loaded(start, line):
    with start() as adapter:
        adapter.tick(adapter.arrival(), {"type": "command_typed", "player": ANA, "line": line})
    assert ["not loaded" in words(op["text"]) for op in adapter.seen("message")] == [True]


def test_a_field_from_a_later_release_is_ignored(adapter):
    event = {"type": "completion_asked", "player": ANA, "ticket": 7, "line": "em mo", "mood": 3}
    (answer,) = (op for op in adapter.tick(event) if op["op"] == "completions")
    assert (answer["ticket"], answer["words"]) == (7, ["money"])


def test_a_new_connection_is_sent_the_ops_that_were_not_acknowledged(adapter):
    done = adapter.last_tick
    adapter.tick(ack=done)
    adapter.tick(ack=done)
    again = map(json.loads, adapter.run.unacknowledged().splitlines())
    assert [frame["tick"] for frame in again] == [done + 1, done + 2]


def test_a_move_from_before_a_teleport_is_not_believed(adapter):
    def golem_spawns_in(**ack):
        moved = {"type": "moved", "player": ANA, "location": at(3, 64, 3)}
        typed = {"type": "command_typed", "player": ANA, "line": "em spawn boss training_golem"}
        adapter.tick(moved, typed, **ack)
        return adapter.seen("elite_spawned")[-1]["location"]["world"]

    adapter.type("/em go hall")
    assert golem_spawns_in(ack=adapter.last_tick - 1) == "guild_hall"
    assert golem_spawns_in() == "plain"


def test_colour_codes_cross_as_components_and_a_name_stays_text(start):
    with start() as adapter:
        adapter.join(name="&cana")
        assert adapter.type("/em money add &cana 1") == "&cana now has 6 coins."
    parts = adapter.seen("message")[-1]["text"]["extra"]
    assert "red" not in {part.get("color") for part in parts}


@pytest.mark.parametrize(("allowed", "sent"), [("false", []), ("true", ["say hello"])])
def test_contents_console_commands_are_off_unless_allowed(start, folder, allowed, sent):
    data = folder({**SHOUTER, "mobwright.yml": f"bridge: {{consoleCommands: {allowed}}}"})
    with start(data) as adapter:
        adapter.join()
        adapter.type("/em spawn boss shouter")
    assert [op["command"] for op in adapter.seen("command_issued")] == sent


def test_timings_name_each_plugin_that_has_run(adapter):
    adapter.type("/em skill set ana swords 5")
    told = adapter.type("/em timings")
    assert "ticks took" in told
    assert "ms skills" in told
