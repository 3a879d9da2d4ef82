"""What a fight can ask of the engine that it does not play. None of it is skipped silently."""

from collections.abc import Iterable, Iterator

import attrs

from mobwright.engine.base.context import Part
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import SummonTrigger
from mobwright.model.items.enchantments import INERT, enchantment_key
from mobwright.model.world.entities import Mob


@attrs.frozen
class Gap:
    what: str
    line: int


def gaps_in_fight(boss: BossDefinition) -> Iterator[Gap]:
    if boss.behavior and not boss.neutral and boss.ai:
        yield Gap("behavior", boss.key_lines.get("behavior", 1))
    if boss.has_patrol:
        yield Gap("patrol", boss.key_lines.get("has_patrol", 1))
    for summon in boss.summons:
        if summon.trigger is SummonTrigger.GLOBAL:
            yield Gap("summon.GLOBAL", summon.line)


def gaps_in_rewards(content: Catalogue, boss: BossDefinition) -> Iterator[Gap]:
    for entry in boss.unique_loot_list:
        item = content.items.get(entry.item or "")
        for name in item.enchantments if item else ():
            if name in INERT:
                yield Gap(inert_gap(name), entry.line)


def inert_gap(enchantment: str) -> str:
    return f"enchantment.{enchantment_key(enchantment).lower()}"


class Gaps(Part):
    def count_gaps(self, mob: Mob, gaps: Iterable[str]) -> None:
        """Each counts once for a mob's body."""
        for gap in gaps:
            if gap not in mob.routine.gaps:
                mob.routine.gaps += (gap,)
                self._display.unsupported(f"mob.{mob.type}.{gap}")
