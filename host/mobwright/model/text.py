"""Text as content writes it: colour codes and placeholders."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

import attrs

_STYLE_TAGS = (
    "g|gradient|r|rainbow|color|colour|c|bold|b|italic|i|em|underlined|u|strikethrough|st|"
    "obfuscated|obf|reset|black|white|gold|yellow|light_purple|dark_purple|"
    "(?:dark_)?(?:blue|green|aqua|red|gray|grey)|#[0-9a-f]{6}"
)
_ESCAPE = "\u2060"
"""A word joiner, which has no width. After `&`, `§` or `<` it keeps a code from forming."""
_STYLING = re.compile(
    rf"[&§](?:#[0-9a-f]{{6}}|[0-9a-fk-orx])|</?(?:{_STYLE_TAGS})(?::[^<>]*)?>|(?<=[&§<]){_ESCAPE}",
    re.IGNORECASE,
)
_OPENERS = re.compile("[&§<]")
_CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"
"""Emoji and several scripts are spelt with these."""


def unstyled(text: str) -> str:
    """`text` without its colour codes and tags."""
    return _STYLING.sub("", text)


def literal(text: str) -> str:
    """Escapes text that a user wrote, so that chat shows it as it is and not as colour codes."""
    return _OPENERS.sub(rf"\g<0>{_ESCAPE}", printable(text))


def spoken(constant: str) -> str:
    """A name of Minecraft's, such as IRON_SWORD or minecraft:iron_sword, as a player says it."""
    return constant.rpartition(":")[2].replace("_", " ").lower()


def styled_runs(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of plain text, with the code or tag before it."""
    code, start = "", 0
    for match in _STYLING.finditer(text):
        yield code, text[start : match.start()]
        code, start = match[0].replace(_ESCAPE, ""), match.end()
    yield code, text[start:]


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that it cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(repr(c)[1:-1] if _steers(c) else c for c in text)


def _steers(character: str) -> bool:
    return unicodedata.category(character) in _CONTROLS and character not in _JOINERS


def fill_placeholders(template: str, values: Mapping[str, object]) -> str:
    """Replaces each `$name` in one pass, so a value that holds a placeholder stays as it is."""
    if "$" not in template or not values:
        return template
    names = "|".join(re.escape(name) for name in sorted(values, key=len, reverse=True))
    return re.sub(rf"\$({names})", lambda match: str(values[match[1]]), template)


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
