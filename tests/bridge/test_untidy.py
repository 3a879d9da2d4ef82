import pytest

from mobwright import Content, Host, RefusedError
from mobwright.bridge.codec import EVENTS
from mobwright.bridge.messages import SectionLoaded
from mobwright.bridge.mirror import Mirror
from mobwright.driver import Driver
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


@pytest.mark.parametrize(("section", "runs"), [((1, 1, 2**53), (4096, 0)), ((0, 0, 0), (2**70, 0))])
def test_a_section_with_a_huge_number_is_refused(section, runs):
    mirror = Mirror(Driver(Host(Content.bundled())).engine.world)
    mirror.follow("plain")
    with pytest.raises(RefusedError, match=r"inside the world|4,096 blocks"):
        mirror.load(SectionLoaded("plain", section, ("STONE",), runs))
