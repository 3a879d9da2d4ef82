"""An adapter with no server behind it, which hands its frames straight to a run."""

import json
import time

from mobwright import Content
from mobwright.bridge.handshake import Hello
from mobwright.bridge.runs import Run, Setup

ANA = "660b45e6-7468-3500-a45b-5d2b9ad7a8bd"
PATIENCE_SECONDS = 60


def at(x, y, z, world="plain"):
    return {"world": world, "x": x, "y": y, "z": z}


def words(component):
    return "".join(part["text"] for part in component.get("extra", ()))


class Adapter:
    """Its one world is stone below a height of 64."""

    def __init__(self, state, data=None, boot="boot", recorder=None, stream=None):
        content = Content.load(data) if data else Content.bundled()
        setup = Setup(
            content=content,
            data=data,
            state=state,
            seed=1,
            enable=(),
            disable=(),
            recorder=recorder,
        )
        self.run = Run(setup, Hello("main", boot, "1.21.11", ("block_drops",), "nonce", stream))
        self.ops = []
        self.acknowledged = 0
        self.last_tick = 0
        self._wanted = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run.close()

    def tick(self, *events, ack=None):
        sections, self._wanted = [self._section(key) for key in self._wanted], []
        frame = {"t": "tick", "tick": self.last_tick + 1, "events": [*sections, *events]}
        frame["ack"] = self.last_tick if ack is None else ack
        self.last_tick += 1
        answers = [json.loads(line) for line in self.run.answer(frame, behind=False).splitlines()]
        self.acknowledged = answers[-1]["ack"]
        ops = [op for answer in answers for op in answer["ops"]]
        self.ops += ops
        self._wanted += (key for op in ops for key in op.get("sections", ()))
        return ops

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.001)
            self.tick()
        return found

    def wait_for_storage(self):
        assert self.run._database.wait(PATIENCE_SECONDS)

    def seen(self, name):
        return [op for op in self.ops if op["op"] == name]

    def arrival(self, last_grant=0, **details):
        player = {"name": "ana", "id": ANA, "location": at(0.5, 64, 0.5), "operator": True}
        player["equipment"] = {"main_hand": {"material": "IRON_SWORD", "level": 1}}
        return {"type": "arrived", "player": player | details, "last_grant": last_grant}

    def join(self, last_grant=0, **details):
        self.tick(
            {"type": "roster", "players": [self.arrival(last_grant, **details)]},
            {"type": "world_loaded", "world": "plain", "spawn": at(0.5, 64, 0.5)},
            {"type": "chunk_loaded", "chunk": {"world": "plain", "x": 0, "z": 0}},
        )
        self.until(lambda: "Coins" in self.type("/em money check"))

    def slay(self, entity):
        """It must be within reach."""
        while not any(op["entity"] == entity for op in self.seen("died")):
            assert self.last_tick < 10_000
            self.tick({"type": "attacked", "by": ANA, "target": entity})
            for _ in range(20):
                self.tick()

    def type(self, line):
        ops = self.tick({"type": "command_typed", "player": ANA, "line": line})
        return "\n".join(words(op["text"]) for op in ops if op["op"] == "message")

    @staticmethod
    def _section(key):
        palette = ["STONE" if key[1] < 4 else "AIR"]
        loaded = {"type": "section_loaded", "world": "plain", "section": key}
        return loaded | {"palette": palette, "runs": [4096, 0]}
