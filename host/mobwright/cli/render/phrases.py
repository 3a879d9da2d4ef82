"""How the logs and the summary of a fight write times, items, names and faults."""

import re

from mobwright.arena.encounters.results import GATHERING
from mobwright.model.items.items import Item
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.protocol import effects
from mobwright.model.text import spoken, unstyled

_FRAMED_LEVEL = re.compile(r"[\[\u3008-\u3016]\d+[\]\u3009-\u3017] ?")


def clock_time(tick: int) -> str:
    minutes, ticks = divmod(tick, 60 * TICKS_PER_SECOND)
    return f"{minutes}:{ticks / TICKS_PER_SECOND:05.2f}"


def describe_name(item: Item) -> str:
    return unstyled(item.name) if item.name else spoken(item.material).title()


def describe_item(item: Item) -> str:
    details = [f"level {item.level}"] if item.level is not None else []
    details += [f"{spoken(name)} {level}" for name, level in item.enchantments.items()]
    amount = f"{item.amount} " if item.amount != 1 else ""
    return amount + describe_name(item) + (f" ({', '.join(details)})" if details else "")


def skill_name(gain: effects.XpGained) -> str:
    """Gathering skills are marked, since both they and the elite skills include Swords."""
    return spoken(gain.skill).title() + (" (gathering)" if gain.track == GATHERING else "")


def describe_fault(fault: effects.ScriptFault | effects.PluginFault) -> str:
    if isinstance(fault, effects.PluginFault):
        times = f" ({fault.count:,} times)" if fault.count > 1 else ""
        return f"plugin {fault.plugin}, in {fault.hook}: {fault.error}{times}"
    of_boss = f" of {fault.boss}" if fault.boss else ""
    return f"{fault.place}: in {fault.hook}{of_boss}: {fault.reason}"


def bare_name(name: str, entity_type: str) -> str:
    """A name without its colours, and without the level in brackets, which is shown once."""
    plain = unstyled(name).strip()
    return without_levels(plain).strip() or plain or spoken(entity_type)


def without_levels(plain: str) -> str:
    return _FRAMED_LEVEL.sub("", plain)
