import pytest

from tests.bridge.adapter import ANA, at


@pytest.fixture
def adapter(start):
    with start() as adapter:
        adapter.join()
        yield adapter


def test_a_deletion_whose_answer_was_lost_is_asked_for_again(adapter, caplog):
    def deletions_at_a_new_connection():
        ops = adapter.tick({"type": "roster", "players": [adapter.arrival()]})
        return [op["world"] for op in ops if op["op"] == "deletion_wanted"]

    adapter.type("/em dungeon enter old_kiln")
    world = adapter.seen("copy_wanted")[0]["world"]
    adapter.tick({"type": "world_copied", "world": world, "failure": "the disk is full"})
    assert deletions_at_a_new_connection() == [world]
    adapter.tick(*[{"type": "world_deleted", "world": world}] * 2)
    assert deletions_at_a_new_connection() == []
    assert "refused" not in caplog.text


def test_a_change_of_game_mode_that_was_lost_is_made_up_for(adapter, caplog):
    cow = {"type": "mob_handed_over", "id": "cow", "entity_type": "COW", "location": at(1, 64, 1)}
    adapter.tick({"type": "roster", "players": [adapter.arrival(game_mode="SPECTATOR")]}, cow)
    adapter.tick({"type": "attacked", "by": ANA, "target": "cow"})
    assert "ana is dead or a spectator" in caplog.text
