"""Which bosses can bring another into the world, as far as their files tell."""

from collections.abc import Collection, Iterator

from mobwright.model.config.yaml_nodes import ListNode, MapNode, Node
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import LuaPower, ScriptPower

_LUA_SUMMONS = ("boss_at_location", "reinforcement")
"""Parts of the names of all the members that spawn a boss."""


def may_summon(
    content: Catalogue, boss: BossDefinition, file: str, spent: Collection[int] = ()
) -> bool:
    """Whether the boss can summon `file`, directly or through its phases or other summons.

    `spent` holds the positions in its list of summons that are used up.
    """
    seen, waiting = {boss.id}, [boss]
    while waiting:
        each = waiting.pop()
        if _has_lua_for(content, each, file):
            return True
        names = _names_in(content, each, spent if each is boss else ())
        summons = list(filter(None, map(content.boss, names)))
        if any(file in it.phase_files for it in summons):
            return True
        for other in (*summons, *(content.bosses.get(phase.boss) for phase in each.phases)):
            if other and other.id not in seen:
                seen.add(other.id)
                waiting.append(other)
    return False


def _has_lua_for(content: Catalogue, boss: BossDefinition, file: str) -> bool:
    """An operator's power may work a file's name out, so any that summons counts."""
    powers = (content.powers.get(entry.power) for entry in boss.powers)
    return any(
        file in it.source or (not it.bundled and any(part in it.source for part in _LUA_SUMMONS))
        for it in powers
        if isinstance(it, LuaPower)
    )


def _names_in(content: Catalogue, boss: BossDefinition, spent: Collection[int]) -> Iterator[str]:
    yield boss.mounted_entity or ""
    yield from (it.boss or "" for place, it in enumerate(boss.summons) if place not in spent)
    for power in (boss.elite_script, *(content.powers.get(it.power) for it in boss.powers)):
        if isinstance(power, ScriptPower):
            yield from _values_in(power.scripts)


def _values_in(node: Node) -> Iterator[str]:
    if isinstance(node, MapNode):
        for entry in node.entries:
            yield from _values_in(entry.value)
    elif isinstance(node, ListNode):
        for item in node.items:
            yield from _values_in(item)
    else:
        yield node.text
