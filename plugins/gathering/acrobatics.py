"""Acrobatics: rolling out of a fall, and dodging a hit."""

import math
from collections.abc import Iterator

from mobwright import Cause, Damage, Game, Player, SkillGroup, Strike, hookimpl
from mobwright.plugins.gathering.base_skill import percent
from mobwright.plugins.gathering.farming import RewardBudget
from mobwright.plugins.gathering.fighting import (
    Fighting,
    FightingSkill,
    Softening,
    is_real,
    softening_of,
    unsoftened,
)
from mobwright.plugins.gathering.settings import GatheringSettings

ORDER = 800
"""Late, so that it knows whether the damage would kill."""
HEIGHT_DECIMALS = 4


class Acrobatics(FightingSkill):
    id = "ACROBATICS"
    group = SkillGroup.MISCELLANEOUS

    def __init__(self, game: Game, settings: GatheringSettings, fighting: Fighting) -> None:
        super().__init__(game, settings, fighting)
        self._dodges = RewardBudget()

    @hookimpl
    def before_elite_strike(self, strike: Strike) -> None:
        if not strike.blocked:
            self._dodge(strike.victim, strike)

    @hookimpl
    def before_other_damage(self, damage: Damage) -> None:
        if not isinstance(player := damage.victim, Player):
            return
        if damage.cause is Cause.FALL:
            self._roll(player, damage)
        elif is_real(damage):
            self._dodge(player, damage)

    def _roll(self, player: Player, damage: Damage) -> None:
        rules, texts, level = self._settings.acrobatics, self._settings.texts, self._level(player)
        if not (level and _falls_freely(player)):
            return
        if player.sneaking:
            if rules.graceful_roll.fires(level, self._random):
                roll = Softening(player, texts.graceful_roll, absorbs=rules.graceful_roll_absorbs)
                damage.apply("graceful roll", roll, ORDER)
        elif rules.roll.fires(level, self._random):
            damage.apply("roll", Softening(player, texts.roll, absorbs=rules.roll_absorbs), ORDER)

    def _dodge(self, player: Player, damage: Damage) -> None:
        rules, level = self._settings.acrobatics, self._level(player)
        if level and rules.dodge.fires(level, self._random):
            text, least = self._settings.texts.dodge, rules.dodge_min_damage
            damage.apply("dodge", Softening(player, text, rules.dodge_factor, least=least), ORDER)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        player = damage.victim
        if not (isinstance(player, Player) and player.alive):
            return
        if softening := softening_of(damage):
            self._tell(player, softening.text)
        if damage.cause is Cause.FALL:
            if unsoftened(damage) and _falls_freely(player):
                self._train(player, self._fall_xp(player.fall_distance))
        elif softening and not self._fighting.has_just_respawned(player):
            rules, foe = self._settings.acrobatics, self._fighting.paying_foe(player, damage)
            if foe and self._dodges.draw(foe, 1, rules.dodges_per_mob, player):
                self._train(player, unsoftened(damage) * rules.dodge_xp_per_health)

    def _fall_xp(self, distance: float) -> float:
        table = self._settings.acrobatics.fall_xp
        height = math.ceil(round(distance, HEIGHT_DECIMALS))
        reached = [listed for listed in table if listed <= height]
        return table[max(reached)] if reached else 0.0

    def _describe(self, level: int) -> Iterator[str]:
        rules = self._settings.acrobatics
        yield percent("Roll", rules.roll.at(level))
        yield percent("Graceful roll, when sneaking", rules.graceful_roll.at(level))
        yield percent("Dodge", rules.dodge.at(level))


def _falls_freely(player: Player) -> bool:
    """Landing an ender pearl does fall damage too."""
    held = (player.equipment.main_hand, player.equipment.off_hand)
    return not (player.vehicle or any(item and item.material == "ENDER_PEARL" for item in held))
