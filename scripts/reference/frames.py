import enum
import typing
from collections.abc import Iterable, Iterator

import attrs

from mobwright.bridge import codec, messages
from mobwright.model.config.settings import attribute_docs
from mobwright.model.items import food
from mobwright.model.protocol import controls, cosmetics, effects, instances, interactions
from mobwright.model.rules import abilities
from scripts.reference import api, prose
from scripts.reference.markdown import code, table

_MODULES = (effects, abilities, controls, food, instances, interactions, messages, cosmetics)
_NEVER_SENT = {*codec.KEPT_BACK, effects.Effect, cosmetics.Cosmetic}


def ops() -> list[type]:
    return [
        cls
        for module in _MODULES
        for cls in vars(module).values()
        if isinstance(cls, type) and cls.__module__ == module.__name__
        if issubclass(cls, effects.Effect) and cls not in _NEVER_SENT
    ]


def sections() -> Iterator[str]:
    yield "Events and ops"
    yield (
        "[The bridge](../bridge.md) has the frames that carry them. An event's name goes in "
        "`type`, and an op's in `op`. A field with `?` may be left out. A tuple or a set is an "
        "array, `None` is null, and `Text` is a text component."
    )
    cosmetic = [cls for cls in ops() if issubclass(cls, cosmetics.Cosmetic)]
    yield "## Events"
    yield _messages(codec.EVENTS, may_omit=True)
    yield "## Ops"
    yield _messages((cls for cls in ops() if cls not in cosmetic), may_omit=False)
    yield "## Cosmetic ops"
    yield "These change nothing in the game, so an adapter may skip any of them."
    yield _messages(cosmetic, may_omit=False)
    yield "## Objects and names"
    parts = sorted(_parts([*codec.EVENTS, *ops(), messages.Hall]), key=lambda cls: cls.__name__)
    rows = ((code(cls.__name__), _contents(cls), _meaning(cls)) for cls in parts)
    yield table(("Type", "Fields or values", "Meaning"), rows)


def _messages(classes: Iterable[type], *, may_omit: bool) -> str:
    rows = ((code(codec.name_of(cls)), _fields(cls, may_omit), _meaning(cls)) for cls in classes)
    return table(("Name", "Fields", "Meaning"), rows)


def _sent_fields(cls: type) -> list["attrs.Attribute[object]"]:
    return [it for it in attrs.fields(attrs.resolve_types(cls)) if it.name != "working"]


def _fields(cls: type, may_omit: bool) -> str:
    def written(field: "attrs.Attribute[object]") -> str:
        kind = api.record(cls)[field.name].annotation
        if field.name in codec.STYLED_FIELDS.get(cls, ()):
            kind = kind.replace("str", "Text")
        optional = may_omit and field.default is not attrs.NOTHING
        return code(f"{field.name}{'?' * optional}: {kind}")

    return ", ".join(map(written, _sent_fields(cls)))


def _contents(cls: type) -> str:
    if issubclass(cls, enum.Enum):
        return ", ".join(code(member.value) for member in cls)
    return _fields(cls, may_omit=True)


def _meaning(cls: type) -> str:
    sent = {it.name for it in _sent_fields(cls)} if attrs.has(cls) else set()
    fields = (f"`{name}`: {doc}" for name, doc in attribute_docs(cls).items() if name in sent)
    return " ".join((prose.meaning(cls.__name__, api.record(cls)), *fields))


def _parts(roots: list[type]) -> set[type]:
    found: set[type] = set()
    hints: list[object] = [field.type for cls in roots for field in _sent_fields(cls)]
    while hints:
        hint = hints.pop()
        hints += typing.get_args(hint)
        if isinstance(hint, type) and hint not in found:
            if attrs.has(hint):
                hints += (field.type for field in _sent_fields(hint))
            if attrs.has(hint) or issubclass(hint, enum.Enum):
                found.add(hint)
    return found | {messages.Hall}
