"""The host's side of the bridge: what the prelude asks of it while a script runs.

No object is handed to Lua twice. lupa remembers each by a slot of a weak table, which it may give
away again once garbage has been collected, so the second time Lua could get some other object.
"""

from collections.abc import Callable

import attrs

from mobwright.model.entities import Entity
from mobwright.model.limits import LimitError, RefusedError
from mobwright.scripting.lua import api
from mobwright.scripting.lua.arguments import Handle, NothingToDoError
from mobwright.scripting.lua.binding import Call, Form, Member, Table
from mobwright.scripting.lua.wire import (
    Items,
    Packet,
    ScriptError,
    StopError,
    encode,
    pack,
    unflatten,
)

_NIL: Packet = (b"value", None)


@attrs.frozen
class _Found:
    """A member as one kind of table has it. Several kinds share the member itself."""

    member: Member


def packed(call: Call, value: object) -> Packet:
    def wrap(subject: object) -> Packet:
        if isinstance(subject, Entity):
            subject = Table(api.kind_of(subject), subject)
        if not isinstance(subject, Table):
            return b"error", encode(f"a {type(subject).__name__} cannot be given to a script")
        tag = b"context" if subject.kind is api.context else b"wrapper"
        return tag, subject.kind.name.encode(), subject.kind.handle(call, subject.subject)

    return pack(value, wrap)


def _member(handle: Handle, key: bytes) -> Packet:
    kind, name = handle.kind, key.decode(errors="replace")
    member = kind.members.get(name) or handle.call.instance.additions.find(kind, name)
    if member is None:
        return (None,)
    form = "method" if member.is_method else member.form.name.lower()
    return _Found(member), form.encode(), member.wire_codes.encode()


def _member_names(handle: Handle) -> Packet:
    return pack(list(handle.kind.members), lambda _: _NIL)


def _next_item(items: Items) -> Packet:
    return next(items.packets)


def _invoke(handle: Handle, found: _Found, *tokens: object) -> Packet:
    call, member = handle.call, found.member
    instance = call.instance
    if instance.stopped:
        return b"stop", b"stopped"
    if member.form is Form.FIELD:
        return packed(call, handle.snapshot[member.name])
    try:
        arguments = member.convert(call, unflatten(tokens, instance.released))
        if member.form is Form.ACTION:
            instance.allowance.spend("actions")
        return packed(call, member.function(call, handle.subject, *arguments))
    except NothingToDoError:
        return packed(call, member.neutral)
    except LimitError as refusal:
        return b"refused", attrs.evolve(handle), encode(f"{member.name}: {refusal}")
    except StopError as reason:
        return b"stop", encode(str(reason))
    except ScriptError as mistake:
        return b"error", encode(str(mistake))
    except (RefusedError, OverflowError) as refusal:
        return b"error", encode(f"{member.name}: {refusal}")


def _refused(handle: Handle, reason: bytes, position: bytes | None) -> Packet:
    line = int(position.rpartition(b":")[2]) if position else None
    handle.call.instance.report_refusal(reason.decode(errors="replace"), line)
    return _NIL


REQUESTS: dict[str, Callable[..., Packet]] = {
    "member": _member,
    "member_names": _member_names,
    "next_item": _next_item,
    "invoke": _invoke,
    "refused": _refused,
}
