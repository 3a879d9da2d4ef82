"""The host's side of the bridge: what the prelude asks of it while a script runs.

No object is handed to Lua twice. lupa remembers each by a slot of a weak table, which it may give
away again once garbage has been collected, so the second time Lua could get some other object.
"""

from collections.abc import Callable

import attrs

from mobwright.model.limits import LimitError, RefusedError
from mobwright.model.rules import work
from mobwright.model.world.entities import Entity
from mobwright.scripting.lua import api
from mobwright.scripting.lua.additions import Additions
from mobwright.scripting.lua.arguments import Handle, NothingToDoError
from mobwright.scripting.lua.binding import Form, Kind, Member, Table
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import (
    AS_THEY_ARE,
    Items,
    Marker,
    Packet,
    ScriptError,
    StopError,
    count_values,
    encode,
    pack,
    unflatten,
)

_COLLECTIONS = frozenset({list, tuple, dict})
_GATHERED = Marker.GATHERED
_NIL: Packet = (b"value", None)
_STOPPED: Packet = (b"stop", b"stopped")

_CALLS_PER_TOKEN = work.VALUE_PASSED.units / work.API_CALL.units

Request = Callable[..., Packet]


class Requests:
    """Those of one runtime.

    A script could catch a Python exception, Ctrl-C too. So the functions that are made for members
    give theirs to `interrupt`, as the sandbox does for the rest.
    """

    def __init__(self, additions: Additions, interrupt: Callable[[BaseException], Packet]) -> None:
        self._additions = additions
        self._interrupt = interrupt
        self._gathered: list[object] = []

    def by_name(self) -> dict[str, Request]:
        return {
            "gather": self._gather,
            "member": self._member,
            "member_names": _member_names,
            "next_item": _next_item,
            "refused": _refused,
            "surplus": _surplus,
        }

    def _gather(self, first: int, *tokens: object) -> Packet:
        self._gathered[first - 1 :] = tokens
        return _NIL

    def _member(self, handle: Handle, kind_name: bytes, key: bytes) -> Packet:
        """Its form, how the prelude gets its value, and the wire codes of its arguments."""
        handle.call.instance.ledger.charge(work.API_CALL)
        kind, name = Kind.by_name[kind_name], key.decode(errors="replace")
        member = kind.members.get(name) or self._additions.find(kind, name)
        if member is None:
            return (None,)
        if member.form is Form.SECTION:
            return b"section", member.function(handle.call, None).kind.wire_name
        form = b"method" if member.is_method else member.form.name.lower().encode()
        if member.form is Form.FIELD:
            return form, self._field_reader(kind.field_places[name]), b""
        return form, self._invoker(member), member.wire_codes.encode()

    def _field_reader(self, place: int) -> Request:
        def read(handle: Handle) -> Packet:
            try:
                call, value = handle.call, handle.snapshot[place]
                if call.instance.stopped:
                    return _STOPPED
                return (b"value", value) if type(value) in AS_THEY_ARE else packed(call, value)
            except BaseException as error:
                return self._interrupt(error)

        return read

    def _invoker(self, member: Member) -> Request:
        function, is_action = member.function, member.form is Form.ACTION

        def invoke(handle: Handle, *tokens: object) -> Packet:
            try:
                call = handle.call
                instance = call.instance
                account = instance.account
                if instance.stopped or account.units > account.ceiling:
                    return _STOPPED
                if tokens and tokens[0] is _GATHERED:
                    tokens, self._gathered = tuple(self._gathered), []
                instance.ledger.charge(work.API_CALL, 1 + len(tokens) * _CALLS_PER_TOKEN)
                try:
                    values = tokens and member.convert(call, unflatten(tokens, instance.released))
                    if is_action:
                        instance.budget.spend("actions")
                    value = function(call, handle.subject, *values)
                    return (b"value", value) if type(value) in AS_THEY_ARE else packed(call, value)
                except _SCRIPTS_OWN as problem:
                    return _answer_to(problem, handle, member)
            except BaseException as error:
                return self._interrupt(error)

        return invoke


_SCRIPTS_OWN = (NothingToDoError, StopError, ScriptError, RefusedError, OverflowError)


def _answer_to(problem: Exception, handle: Handle, member: Member) -> Packet:
    handle.call.instance.ledger.charge(work.REFUSAL)
    match problem:
        case NothingToDoError():
            return packed(handle.call, member.neutral)
        case LimitError():
            return b"refused", attrs.evolve(handle), encode(f"{member.name}: {problem}")
        case StopError():
            return b"stop", encode(str(problem))
        case ScriptError():
            return b"error", encode(str(problem))
        case OverflowError():
            return b"error", encode(f"{member.name}: a number is too large to work with")
    return b"error", encode(f"{member.name}: {problem}")


def packed(call: Call, value: object) -> Packet:
    if type(value) is Table:
        return b"wrapper", value.kind.wire_name, value.kind.handle(call, value.subject)
    if type(value) in _COLLECTIONS:
        call.instance.ledger.charge(work.VALUE_RETURNED, count_values(value))
    return pack(value, _wrapped, call)


def _wrapped(call: Call, subject: object) -> Packet:
    if isinstance(subject, Entity):
        subject = Table(api.kind_of(subject), subject)
    if not isinstance(subject, Table):
        return b"error", encode(f"a {type(subject).__name__} cannot be given to a script")
    return packed(call, subject)


def packed_context(call: Call) -> Packet:
    return b"context", api.context.wire_name, api.context.handle(call, None)


def _member_names(handle: Handle, kind_name: bytes) -> Packet:
    return packed(handle.call, list(Kind.by_name[kind_name].members))


def _next_item(items: Items) -> Packet:
    return next(items.packets)


def _refused(handle: Handle, reason: bytes, position: bytes | None) -> Packet:
    line = int(position.rpartition(b":")[2]) if position else None
    handle.call.instance.report_refusal(reason.decode(errors="replace"), line)
    return _NIL


def _surplus(handle: Handle, written: bytes) -> Packet:
    advice = "; for a fraction, write a point in place of the comma"
    handle.call.warn(f"a call ends in {written.decode()}, one number too many", lambda: advice)
    return _NIL
