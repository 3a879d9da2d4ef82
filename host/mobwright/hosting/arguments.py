"""The kinds of word that a chat command takes: how each is read, and what completes it."""

import enum
import functools
import inspect
import math
import re
import types
import typing
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any

import attrs

from mobwright.game import Game
from mobwright.model.commands import Sender
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.config.settings import Between
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.items import ItemDefinition
from mobwright.model.definitions.packages import PackageDefinition
from mobwright.model.limits import RefusedError
from mobwright.model.world.entities import Player

Options = Callable[[Game], Mapping[str, object]]

_ANY = Between(-math.inf)
_MOST_LISTED = 20
_NUMBERS = {
    int: (re.compile(r"[-+]?[0-9]{1,18}"), "a whole number"),
    float: (re.compile(r"[-+]?[0-9]{0,18}\.?[0-9]{1,18}"), "a number"),
}
_OPTIONS: dict[object, Options] = {
    bool: lambda _: {"true": True, "false": False},
    Player: lambda game: {player.name: player for player in game.world.players()},
    BossDefinition: lambda game: game.content.bosses,
    ItemDefinition: lambda game: game.content.items,
    PackageDefinition: lambda game: game.content.packages,
}


@attrs.frozen
class Argument:
    name: str
    kind: type
    optional: bool
    range: Between = _ANY
    options: Options | None = None

    def __str__(self) -> str:
        return f"[{self.label}]" if self.optional else f"<{self.label}>"

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").strip()

    def among(self, choices: Callable[[], Iterable[str]]) -> "Argument":
        return attrs.evolve(self, options=lambda _: {word: word for word in choices()})

    def read(self, game: Game, word: str) -> object:
        if self.options:
            return self._choose(self.options(game), word)
        return self._number(word) if self.kind in _NUMBERS else word

    def _choose(self, options: Mapping[str, object], word: str) -> object:
        if word in options:
            return options[word]
        # A name belongs to the last player who joined with it.
        for name, option in list(options.items())[:: -1 if self.kind is Player else 1]:
            if _folded(name) == _folded(word):
                return option
        hint = suggestion(word, options)
        if self.kind is Player:
            raise RefusedError(f"no player named {word} is online{hint}")
        if 0 < len(options) <= _MOST_LISTED:
            hint = f"; choose from {', '.join(options)}"
        raise RefusedError(f"there is no {self.label} named {word}{hint}")

    def _number(self, word: str) -> float:
        pattern, kind = _NUMBERS[self.kind]
        lowest, highest = self.range.minimum, self.range.maximum
        if pattern.fullmatch(word) and lowest <= (number := self.kind(word)) <= highest:
            return typing.cast(float, number)
        if highest < math.inf:
            kind += f" from {lowest:.15g} to {highest:.15g}"
        elif lowest > -math.inf:
            kind += f" from {lowest:.15g} up"
        raise RefusedError(f"the {self.label} must be {kind}, not {word}")


@attrs.frozen
class Signature:
    players_only: bool
    arguments: tuple[Argument, ...]
    help: str


def signature_of(function: Callable[..., object]) -> Signature:
    if inspect.ismethod(function):
        return _signature(function.__func__, skip=1)
    return _signature(function, skip=0)


@functools.lru_cache(maxsize=1024)
def _signature(function: Callable[..., object], skip: int) -> Signature:
    hints = typing.get_type_hints(function, include_extras=True)
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    sender = hints.get(parameters[0].name) if parameters else None
    if sender not in (Sender, Player):
        raise TypeError(f"the first parameter of {function.__name__} must be a Sender or a Player")
    arguments = tuple(
        _argument(it.name, hints.get(it.name), it.default is not it.empty) for it in parameters[1:]
    )
    summary = (inspect.getdoc(function) or "").partition("\n")[0]
    return Signature(sender is Player, arguments, summary)


def _argument(name: str, annotation: Any, optional: bool) -> Argument:
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (types.UnionType, typing.Union) and parts[1:] == (types.NoneType,):
        return _argument(name, parts[0], optional)
    if origin is Annotated and isinstance(parts[-1], Between):
        return attrs.evolve(_argument(name, parts[0], optional), range=parts[-1])
    if isinstance(annotation, enum.EnumType):
        return Argument(name, annotation, optional, options=lambda _: _members(annotation))
    if annotation not in (str, *_NUMBERS, *_OPTIONS):
        raise TypeError(f"a command cannot take {name!r}, whose annotation is {annotation}")
    return Argument(name, annotation, optional, options=_OPTIONS.get(annotation))


def _members(kind: Any) -> dict[str, object]:
    return {it.value if isinstance(it, str) else it.name: it for it in kind}  # type: ignore[attr-defined]


def _folded(name: str) -> str:
    return name.casefold().removesuffix(".yml")
