import pytest

from mobwright.bridge.codec import EVENTS
from tests.bridge.adapter import ANA
from tests.bridge.untidy import BEN, Untidy

ROUNDS = 12


@pytest.mark.parametrize(("seed", "oddness"), [(1, 0.0), (2, 0.03), (3, 0.15)])
def test_no_event_ends_the_run_or_stops_the_saving(start, caplog, seed, oddness):
    untidy = Untidy(seed, oddness)
    with start() as adapter:
        adapter.join()
        for number in range(ROUNDS):
            adapter.tick(adapter.arrival(), adapter.arrival(id=BEN, name="ben"))
            for cls in untidy.random.sample(EVENTS, len(EVENTS)):
                spawned = [op["entity"] for op in adapter.ops[-50:] if "spawned" in op["op"]]
                untidy.entities = [ANA, f"mob {number}", *spawned]
                adapter.tick(untidy.event(cls))
        adapter.tick({"type": "console_typed", "line": "", "seq": 10**6})
        adapter.until(lambda: adapter.acknowledged == 10**6)
    assert "was left out" not in caplog.text
    assert "cannot be written" not in caplog.text
