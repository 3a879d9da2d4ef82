"""The chat of one tick, as a bystander would want it: each line once, and nothing private."""

import re
from collections.abc import Collection, Sequence

import attrs

from mobwright.cli.phrases import (
    without_levels,
)
from mobwright.model.effects import Effect, Message
from mobwright.model.text import literal, unstyled

_COMMAND_HINT = re.compile(r"(?:^|(?<=[.!?] ))[^.!?]*/em [^.!?]*[.!?]?\s*")
_LABELLED = re.compile(r"([\w ]+): (.+)\.")


def overheard(happened: Sequence[Effect], party: Collection[str]) -> list[Effect]:
    """The same effects in the same order, with fewer messages."""
    shared = [
        _for_bystanders(it) if isinstance(it, Message) else it
        for it in _without_echoes(happened)
        if not isinstance(it, Message) or len(it.players or party) >= min(2, len(party))
    ]
    return _listed_by_label([it for it in shared if not isinstance(it, Message) or it.text])


def _without_echoes(happened: Sequence[Effect]) -> list[Effect]:
    """What is said to each in turn becomes one message to them all. What is said twice stays so."""
    kept: list[Effect] = []
    latest: dict[str, tuple[int, Message]] = {}
    for effect in happened:
        if isinstance(effect, Message) and effect.players:
            place, first = latest.get(effect.text, (0, effect))
            if set(first.players).isdisjoint(effect.players):
                kept[place] = first = attrs.evolve(first, players=first.players + effect.players)
                latest[effect.text] = place, first
                continue
            latest[effect.text] = len(kept), effect
        kept.append(effect)
    return kept


def _for_bystanders(message: Message) -> Message:
    """Bots need no hints at commands. A line that loses nothing keeps its colours."""
    plain = unstyled(message.text).strip()
    text = without_levels(_COMMAND_HINT.sub("", plain)).strip()
    return message if plain and text == plain else attrs.evolve(message, text=literal(text))


def _listed_by_label(happened: Sequence[Effect]) -> list[Effect]:
    """Lines such as "Found: a key." and "Found: a map." become one."""
    kept: list[Effect] = []
    lists: dict[str, tuple[int, list[str]]] = {}
    for effect in happened:
        if isinstance(effect, Message) and (parts := _LABELLED.fullmatch(unstyled(effect.text))):
            place, entries = lists.setdefault(parts[1], (len(kept), []))
            entries.append(parts[2])
            if entries[1:]:
                kept[place] = Message(literal(f"{parts[1]}: {', '.join(entries)}."))
                continue
        kept.append(effect)
    return kept
