"""The lines under an item's name: what Minecraft cannot show by itself, and then its lore."""

from collections.abc import Iterator

from mobwright.model.items.items import Item
from mobwright.model.text import literal


def tooltip(item: Item) -> Iterator[str]:
    for name, level in item.enchantments.items():
        if ":" in name:
            yield f"&7{_in_words(name.partition(':')[2])} {level}"
    for effect in item.effects:
        when = " on a hit" if effect.on_hit else ""
        whom = ", for the target" if effect.on_target else ""
        yield f"&9{_in_words(effect.effect)} {effect.amplifier + 1}{when}{whom}"
    if item.level is not None:
        yield f"&6Level {item.level}"
    if item.owner:
        yield "&5Soulbound"
    yield from item.lore


def _in_words(name: str) -> str:
    return literal(name.replace("_", " ").title())
