"""An application is one use of an ability's effects on its targets. A cast may have several."""

from collections.abc import Iterable

import attrs

from mobwright import (
    Ability,
    AbilityEffect,
    AbilityLanding,
    AbilityMechanic,
    Elite,
    Location,
    Player,
)
from mobwright.plugins.advanced_combat import hooks
from mobwright.plugins.advanced_combat.abilities.casters import Caster
from mobwright.plugins.advanced_combat.abilities.conditions import ABILITY, AREA
from mobwright.plugins.advanced_combat.abilities.passives import every_passive


@attrs.define(eq=False, kw_only=True)
class Application(AbilityLanding):
    by: Caster
    mechanics: tuple[AbilityMechanic, ...]
    lifesteal: float = 0.22
    """The share of the health taken that LIFESTEAL gives back."""
    offered: dict[Elite, float] = attrs.Factory(dict)
    """Each hit before the multipliers that all hits go through."""
    displaced: list[Elite] = attrs.Factory(list)

    @classmethod
    def of(
        cls,
        caster: Caster,
        ability: Ability,
        mechanics: tuple[AbilityMechanic, ...],
        centre: Location,
    ) -> "Application":
        level = caster.level
        wide = ability.family == "ZONE" or ability.target != "AIMED_ENEMY"
        return cls(
            by=caster,
            caster=caster.player,
            level=level,
            ability=ability,
            tuning=ability.tuning,
            effects=ability.effects,
            mechanics=mechanics,
            passives=every_passive(caster, level),
            centre=centre,
            tags=frozenset({ABILITY, AREA} if wide else {ABILITY}),
        )

    def again(
        self,
        centre: Location,
        enemies: Iterable[Elite] = (),
        allies: Iterable[Player] = (),
        *,
        periodic: bool = False,
        tags: Iterable[str] = (),
    ) -> "Application":
        """Another application of the same cast."""
        application = self.of(self.by, self.ability, self.mechanics, centre)
        application.enemies = [each for each in enemies if each.alive and not each.invulnerable]
        application.allies = [each for each in allies if each.alive and each.world == centre.world]
        application.periodic, application.tags = periodic, application.tags.union(tags)
        return application

    def has(self, mechanic: str) -> bool:
        return mechanic in self.ability.mechanics

    def select(self) -> str | None:
        """Lets each mechanic choose among the targets. Returns the first reason against a cast."""
        reasons = [each.select(self) for each in self.mechanics if each.select]
        return next(filter(None, reasons), None)

    def reaches(self, elite: Elite, effect: str) -> bool:
        """Whether this effect may be applied to it now."""
        event = AbilityEffect(caster=self.caster, elite=elite, ability=self.ability, effect=effect)
        is_due = elite.alive and not self.by.over
        return is_due and self.by.game.hooks.offer(hooks.before_ability_effect, event)

    def hit(self, elite: Elite, amount: float) -> float:
        """Returns the health that it took."""
        health = elite.health
        landed = self.by.game.combat.hit(
            self.caster,
            elite,
            amount,
            by_weapon=False,
            name=self.ability.name,
            critical=self.critical,
            tags=self.tags,
        )
        return min(landed, health)
