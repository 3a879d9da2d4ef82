"""Abilities and passives. Each is data that names a target, a delivery, effects and mechanics."""

from collections.abc import Callable

from mobwright import (
    AbilityCard,
    AbilityCast,
    AbilitySlot,
    ClassForm,
    Elite,
    Game,
    Living,
    Match,
    Player,
    RefusedError,
    ResourceGauge,
    hookimpl,
)
from mobwright.plugins.advanced_combat import hooks
from mobwright.plugins.advanced_combat.abilities import shows
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.casters import Caster
from mobwright.plugins.advanced_combat.abilities.defence import Defence
from mobwright.plugins.advanced_combat.abilities.deliveries import delivery_of
from mobwright.plugins.advanced_combat.abilities.descriptions import cards_of, describe
from mobwright.plugins.advanced_combat.abilities.kits import Kits
from mobwright.plugins.advanced_combat.abilities.movement import Movement
from mobwright.plugins.advanced_combat.abilities.offence import Offence
from mobwright.plugins.advanced_combat.abilities.records import Records
from mobwright.plugins.advanced_combat.abilities.resources import MAXIMUM, Pool
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS, aimed_point
from mobwright.plugins.advanced_combat.managed import is_managed, is_run

_UPKEEP_TICKS = 20


class Abilities:
    def __init__(self, game: Game, notify: Callable[[Player, str], None]) -> None:
        self._game = game
        self._kits = Kits(game)
        self._records = Records(game)
        self._casters: dict[Player, Caster] = {}
        self._movement = Movement(game, self._casters)
        self.parts = (
            self,
            Offence(game, self._casters, notify),
            Defence(game, self._casters, self._records),
            self._movement,
        )

    def cast(self, player: Player, slot: AbilitySlot) -> AbilityCard:
        """A refused cast costs nothing."""
        caster = self._casters.get(player)
        if caster is None or not player.fighting:
            raise RefusedError("you cannot use abilities now")
        if slot not in caster.repertoire.abilities:
            raise RefusedError(f"your class has no {slot} ability")
        card = cards_of(caster)[slot]
        if not card.affordable:
            raise RefusedError(f"you have too little {caster.pool.name}")
        ability = card.ability
        first = Application.of(caster, ability, self._kits.mechanics(ability), player.location)
        if ability.target == "AIMED_LOCATION":
            first.centre = aimed_point(first)
        TARGETS[ability.target].select(first)
        if reason := first.select():
            raise RefusedError(reason)
        carry_out = delivery_of(ability, first.tuning).prepare(first)

        self._game.display.notify(AbilityCast(player.id, card.id, card.name, card.cost))
        shows.cast(first)
        carry_out()
        caster.pool.add(-card.cost)
        for mechanic in first.mechanics:
            if mechanic.paid:
                mechanic.paid(first)
        self._movement.set_pace(caster)
        self._game.hooks.tell(hooks.after_ability_cast, player, card)
        return card

    def resource(self, player: Player) -> ResourceGauge | None:
        caster = self._casters.get(player)
        return ResourceGauge(caster.pool.name, caster.pool.amount, MAXIMUM) if caster else None

    def describe(self, form: ClassForm) -> list[str]:
        return list(describe(self._kits.repertoire(form)))

    def supporters(self, elite: Elite) -> tuple[Player, ...]:
        """Those who taunted it, or healed or prevented damage while their party fought it."""
        return self._records.supporters(elite)

    def _renew(self, player: Player, *, keeps_pool: bool = True) -> None:
        """Ends all that they have cast."""
        game, old = self._game, self._casters.pop(player, None)
        if old:
            old.end()
        form = game.classes.active(player) if game.classes.has_controls(player) else None
        if form is None or not player.present or player in self._casters:
            return
        same_run = old and game.matches.of(player) in (None, old.match)
        if old and keeps_pool and same_run and old.pool.resource == form.resource:
            pool = old.pool
        else:
            pool = Pool(game, player, form.resource)
        caster = Caster(game, player, self._kits.repertoire(form), pool, self._records)
        self._casters[player] = caster
        self._movement.set_pace(caster)
        caster.after(_UPKEEP_TICKS, lambda: self._keep_up(caster))

    def _keep_up(self, caster: Caster) -> None:
        caster.after(_UPKEEP_TICKS, lambda: self._keep_up(caster))
        caster.forget_the_spent()
        if caster.player.alive:
            caster.pool.regenerate()
            self._movement.set_pace(caster)

    @hookimpl
    def after_start(self) -> None:
        self._game.hooks.gather(hooks.ability_mechanics, self._kits.add_mechanic)
        self._game.hooks.gather(hooks.class_kits, lambda _, kit: self._kits.add(kit))

    @hookimpl
    def ability_cards(self, player: Player) -> tuple[AbilityCard, ...] | None:
        caster = self._casters.get(player)
        return tuple(cards_of(caster).values()) if caster else None

    @hookimpl
    def ability_resource(self, player: Player) -> ResourceGauge | None:
        return self.resource(player)

    @hookimpl
    def after_class_change(self, player: Player) -> None:
        caster, classes = self._casters.get(player), self._game.classes
        if (
            caster
            and classes.has_controls(player)
            and classes.active(player) == caster.repertoire.form
            and is_managed(self._game, player) == caster.managed
            and self._game.matches.of(player) is caster.match
        ):
            self._movement.set_pace(caster)
        else:
            self._renew(player)

    @hookimpl
    def after_world_change(self, player: Player) -> None:
        self._renew(player)

    @hookimpl
    def after_match_start(self, match: Match) -> None:
        for player in match.roster if is_run(match) else ():
            self._renew(player)
            if caster := self._casters.get(player):
                caster.pool.add(MAXIMUM)

    @hookimpl
    def after_match_end(self, match: Match) -> None:
        for player in list(match.roster):
            self._renew(player)

    @hookimpl
    def after_death(self, victim: Living) -> None:
        if isinstance(victim, Player) and victim in self._casters:
            self._renew(victim, keeps_pool=False)

    @hookimpl(trylast=True)
    def after_player_leave(self, player: Player) -> None:
        self._records.forget_player(player)
        if caster := self._casters.pop(player, None):
            caster.end()

    @hookimpl
    def after_elite_remove(self, elite: Elite) -> None:
        self._records.forget_elite(elite)
