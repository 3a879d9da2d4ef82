"""Coloured text as stretches of one look each, for a terminal or a game client."""

import attrs

from mobwright.model.text import styled_runs

COLORS = {
    "black": "#000000",
    "dark_blue": "#0000aa",
    "dark_green": "#00aa00",
    "dark_aqua": "#00aaaa",
    "dark_red": "#aa0000",
    "dark_purple": "#aa00aa",
    "gold": "#ffaa00",
    "gray": "#aaaaaa",
    "dark_gray": "#555555",
    "blue": "#5555ff",
    "green": "#55ff55",
    "aqua": "#55ffff",
    "red": "#ff5555",
    "light_purple": "#ff55ff",
    "yellow": "#ffff55",
    "white": "#ffffff",
}
"""In the order of their codes, from `&0` to `&f`."""

_COLOR_CODES = dict(zip("0123456789abcdef", COLORS.values(), strict=True))
_MARK_CODES = dict(
    zip("klmno", ("obfuscated", "bold", "strikethrough", "underlined", "italic"), strict=True)
)
_MARK_TAGS = {
    **{mark: mark for mark in _MARK_CODES.values()},
    **{"obf": "obfuscated", "b": "bold", "st": "strikethrough", "u": "underlined"},
    **{"i": "italic", "em": "italic"},
}


@attrs.frozen
class Span:
    text: str = ""
    color: str | None = None
    """As `#rrggbb`."""
    marks: tuple[str, ...] = ()
    """Minecraft's names, such as `bold`."""


def spans(text: str) -> list[Span]:
    """A gradient has its first colour throughout."""
    found, look = [], Span()
    for code, run in styled_runs(text):
        if code:
            code = code.lower()
            look = _after_tag(look, code[1:-1]) if code[0] == "<" else _after_code(look, code[1:])
        if run:
            found.append(Span(run, look.color, look.marks))
    return found


def _after_code(look: Span, code: str) -> Span:
    if code in _MARK_CODES:
        return _marked(look, _MARK_CODES[code], on=True)
    return Span(color=code if code.startswith("#") else _COLOR_CODES.get(code))


def _after_tag(look: Span, tag: str) -> Span:
    closes, words = tag.startswith("/"), tag.removeprefix("/").replace("grey", "gray").split(":")
    if words[0] in _MARK_TAGS:
        return _marked(look, _MARK_TAGS[words[0]], on=not closes)
    if words[0] == "reset":
        return Span()
    colors = (COLORS.get(word) or (word if _is_hex(word) else None) for word in words)
    return attrs.evolve(look, color=None if closes else next(filter(None, colors), None))


def _is_hex(word: str) -> bool:
    return len(word) == 7 and word[0] == "#" and not word[1:].strip("0123456789abcdef")


def _marked(look: Span, mark: str, *, on: bool) -> Span:
    others = tuple(it for it in look.marks if it != mark)
    return attrs.evolve(look, marks=(*others, mark) if on else others)
