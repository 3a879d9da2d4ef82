"""Fishing: treasures on the line, and what a hooked mob drops."""

from collections.abc import Iterator

from mobwright import (
    Catch,
    Cause,
    Elite,
    Game,
    Item,
    Mob,
    Player,
    SkillGroup,
    enchantment_id,
    hookimpl,
    max_durability,
)
from mobwright.plugins.gathering.base_skill import BaseSkill, figure, percent
from mobwright.plugins.gathering.farming import RewardBudget, is_farmed
from mobwright.plugins.gathering.settings import GatheringSettings
from mobwright.plugins.gathering.settings.fishing import Find
from mobwright.plugins.gathering.settings.tables import is_of_kind, wins


class Fishing(BaseSkill):
    id = "FISHING"
    group = SkillGroup.GATHERING

    def __init__(self, game: Game, settings: GatheringSettings) -> None:
        super().__init__(game, settings)
        self._lives = RewardBudget()
        self._shakes = RewardBudget()

    @hookimpl
    def before_catch(self, catch: Catch) -> None:
        fishing, level, random = self._settings.fishing, self._level(catch.player), self._random
        if level is None or not (pool := fishing.pool_at(level)):
            return
        find = pool[random.integer(0, len(pool) - 1)]
        if wins(fishing.ranks[find.rank - 1].percent, random):
            catch.item = self._treasure(find, fishing.rank_at(level))

    @hookimpl
    def after_catch(self, catch: Catch) -> None:
        self._train(catch.player, self._settings.fishing.xp_per_catch)

    def _treasure(self, find: Find, rank: int) -> Item:
        durability = max_durability(Item(find.item))
        wear = self._random.integer(0, durability - 1) if durability else 0
        enchanted = wins(self._settings.fishing.enchanted_percent, self._random)
        return Item(
            find.item,
            find.amount,
            enchantments=self._enchantments(find.item, rank) if enchanted else {},
            wear=wear,
        )

    def _enchantments(self, material: str, rank: int) -> dict[str, int]:
        fishing, random = self._settings.fishing, self._random
        drawn, families = {}, set()
        for row in fishing.enchantments:
            family = row.family or row.name
            fits = row.name and any(is_of_kind(material, kind) for kind in row.fits)
            if (
                fits
                and family not in families
                and random.chance(rank / fishing.enchantment_divisor)
            ):
                drawn[enchantment_id(row.name)] = random.integer(1, row.levels)
                families.add(family)
        return drawn

    @hookimpl
    def after_reel(self, player: Player, mob: Mob, wool: str | None) -> None:
        shake, level = self._settings.fishing.shake, self._level(player)
        if level is None or level < shake.level or is_farmed(self._game, mob):
            return
        item = Item(wool, self._random.integer(1, shake.max_wool)) if wool else self._shaken(mob)
        if item is None:
            return
        if shake.damage and not self._game.combat.wound(player, mob, shake.damage, Cause.CUSTOM):
            return
        if not self._has_more(mob):
            return
        self._game.items.grant(player, item, mob.location)
        if wool:
            self._game.gathering.shear(mob)

    def _has_more(self, mob: Mob) -> bool:
        shake = self._settings.fishing.shake
        if isinstance(mob, Elite):
            return bool(self._shakes.draw(mob, 1, shake.max_per_elite))
        return not shake.damage or bool(self._lives.draw_health(mob, shake.damage))

    def _shaken(self, mob: Mob) -> Item | None:
        rows = [row for row in self._settings.fishing.shake.drops.get(mob.type, ()) if row.item]
        draw = self._random.fraction() * sum(row.weight for row in rows)
        for row in rows:
            draw -= row.weight
            if draw < 0:
                return Item(row.item, row.amount)
        return None

    def _describe(self, level: int) -> Iterator[str]:
        fishing = self._settings.fishing
        odds = [fishing.ranks[find.rank - 1].percent for find in fishing.pool_at(level)]
        yield figure("Rank", f"{fishing.rank_at(level)} of {len(fishing.ranks)}")
        yield percent("Treasure", sum(odds) / max(len(odds), 1))
        unlocked = level >= fishing.shake.level
        yield figure("Shake", "unlocked" if unlocked else f"from level {fishing.shake.level:,}")
