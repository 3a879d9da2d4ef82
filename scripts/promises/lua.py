"""What a power or its test can name."""

from mobwright.model.rules.triggers import Trigger
from mobwright.scripting.lua.signatures import Notation, Slot
from scripts.promises import Promises
from scripts.reference import lua


def promises() -> Promises:
    yield from ((f"hook {trigger}", "") for trigger in Trigger)
    for declaration, _ in lua.em():
        yield declaration.partition("(")[0], ""
    notation = Notation()
    for kind in lua.kinds():
        yield from ((f"{kind.name} is a {base.name}", "") for base in kind.bases)
        for name, member in kind.own_members.items():
            yield f"{kind.name}.{name}", notation.result(member)
            if member.is_method:
                yield f"{kind.name}.{name}()", list(map(_written, notation.arguments(member)))
    for name, slots in notation.records.items():
        yield from ((f"table {name}.{slot.name}", _written(slot)) for slot in slots)


def _written(slot: Slot) -> str:
    return f"{slot.name}: {slot.type}" + (f" = {slot.default or 'nil'}" if slot.optional else "")
