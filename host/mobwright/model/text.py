"""Text as content writes it: colour codes and placeholders."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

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
    """What a user wrote, fit for a chat line: it shows as it is, and colours nothing."""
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
