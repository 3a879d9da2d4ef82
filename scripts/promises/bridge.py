"""What crosses between an adapter and `mobwright serve`."""

import ast
from pathlib import Path

from mobwright import bridge
from mobwright.bridge.codec import EVENTS, name_of
from mobwright.bridge.frames import PROTOCOL
from mobwright.bridge.handshake import Hello
from scripts.promises import Promises, records
from scripts.reference import api
from scripts.reference.frames import ops


def promises() -> Promises:
    yield "protocol", str(PROTOCOL)
    yield "frame hello", _fields(Hello)
    yield from _envelopes()
    for event in EVENTS:
        yield from records.keys(f"event {name_of(event)}", event)
        yield f"event {name_of(event)}()", _fields(event)
    for op in ops():
        yield from records.keys(f"op {name_of(op)}", op, without=("working",))


def _fields(cls: type) -> list[str]:
    """As keyword parameters, since the order of a JSON object's keys does not matter."""
    written = api.parameters(api.record(cls)["__init__"])
    return ["*", *(it for it in written if it not in ("self", "*"))]


def _envelopes() -> Promises:
    """Frames are plain dicts, so their keys are read from the source that writes or reads them."""
    for file in Path(bridge.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Dict([ast.Constant("t"), *keys], [ast.Constant(kind), *_]):
                    named = (key.value for key in keys if isinstance(key, ast.Constant))
                    yield from ((f"frame {kind} {name}", "") for name in named)
                case ast.Call(ast.Name("field"), [_, ast.Constant(name), ast.Name(kind)]):
                    yield f"an adapter's frame {name}", kind
