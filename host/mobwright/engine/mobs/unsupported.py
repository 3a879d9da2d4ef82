"""What a fight can ask of the engine that it does not play. None of it is skipped silently."""

from collections.abc import Iterable, Iterator

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.world.blocks import Blocks
from mobwright.model.definitions import Catalogue
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import SummonTrigger
from mobwright.model.items.enchantments import INERT, enchantment_key
from mobwright.model.world.entities import Mob
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import Trait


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
    _blocks: Blocks

    def count_gaps(self, mob: Mob, gaps: Iterable[str]) -> None:
        """Each counts once for a mob's body."""
        for gap in gaps:
            if gap not in mob.routine.gaps:
                mob.routine.gaps += (gap,)
                self._display.unsupported(f"mob.{mob.type}.{gap}")

    def count_terrain_gaps(self, mob: Mob, goal: Location | None) -> None:
        """Swimming and climbing count only where the mob would have done them."""
        traits = mob.species.traits
        if Trait.SWIMS in traits and self._blocks.material(mob.location) == "WATER":
            self.count_gaps(mob, ["swimming"])
        if Trait.CLIMBS in traits and goal:
            ahead = Vec(goal.x - mob.x, 0, goal.z - mob.z).unit() * (mob.width / 2 + 0.5)
            if all(self._blocks.is_solid(mob.location + ahead + Vec(y=up)) for up in (0, 1)):
                self.count_gaps(mob, ["climbing"])
