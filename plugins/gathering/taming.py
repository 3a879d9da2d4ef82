"""Taming: a wolf's gore, the XP for its wounds, and the call of the wild."""

from collections.abc import Iterator

import attrs

from mobwright import BlockUse, Box, Damage, Entity, Game, Hit, Item, Loyalty, Mob, Player, hookimpl
from mobwright.plugins.gathering.base_skill import figure, percent, spoken
from mobwright.plugins.gathering.farming import RewardBudget, is_bred
from mobwright.plugins.gathering.fighting import Fighting, FightingSkill
from mobwright.plugins.gathering.settings import GatheringSettings
from mobwright.plugins.gathering.settings.fighting import Call

GORE = "gore"
WOLF = "WOLF"


class Taming(FightingSkill):
    id = "TAMING"

    def __init__(self, game: Game, settings: GatheringSettings, fighting: Fighting) -> None:
        super().__init__(game, settings, fighting)
        self._waiting: dict[str, list[tuple[Mob, Loyalty]]] = {}
        """The pets of those who are away, by the player's id."""
        self._wounds = RewardBudget()

    @hookimpl
    def before_elite_hit(self, hit: Hit) -> None:
        self.before_other_damage(hit)

    @hookimpl
    def before_other_damage(self, damage: Damage) -> None:
        taming, owner = self._settings.taming, _owner_of_wolf(damage.damager)
        if owner and (level := self._level(owner)) and taming.gore.fires(level, self._random):
            damage.scale(GORE, taming.gore_factor)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        taming, owner = self._settings.taming, _owner_of_wolf(damage.damager)
        if owner and any(step.name == GORE for step in damage.steps):
            self._fighting.bleed(damage.victim, owner, taming.gore_bleed_pulses)
            self._tell(owner, self._settings.texts.gore)
        owner = _owner_of_wolf(damage.victim)
        if owner and damage.damager and (foe := self._fighting.paying_foe(owner, damage)):
            health = self._wounds.draw(foe, damage.taken, taming.wolf_health_per_mob, owner)
            self._train(owner, health * taming.xp_per_wolf_health)

    @hookimpl
    def after_taming(self, player: Player, pet: Mob) -> None:
        if not is_bred(pet):
            self._train(player, self._settings.taming.xp_for_taming.get(pet.type, 0.0))

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        if pets := [(pet, pet.loyalty) for pet in player.companions if pet.loyalty]:
            self._waiting[player.id] = pets

    @hookimpl
    def after_player_join(self, player: Player) -> None:
        for pet, loyalty in self._waiting.pop(player.id, ()):
            if pet.alive:
                self._game.spawns.enlist(pet, attrs.evolve(loyalty, master=player))

    @hookimpl
    def after_block_use(self, block: BlockUse) -> None:
        player, bait = block.player, block.player.equipment.main_hand
        call = self._settings.taming.calls.get(bait.material) if bait else None
        if bait and call and player.sneaking and player.alive and self._level(player) is not None:
            self._call(player, bait, call)

    def _call(self, player: Player, bait: Item, call: Call) -> None:
        game, pet = self._game, spoken(call.pet)
        if bait.amount < call.amount:
            game.display.refuse(player, f"a {pet} comes for {call.amount} {spoken(bait.material)}")
        elif self._is_near(player, call.pet):
            game.display.refuse(player, f"there is a {pet} nearby already")
        else:
            mob = game.spawns.entity(call.pet, player.location, owner=player)
            if isinstance(mob, Mob):
                loyalty = Loyalty(master=player, fights=mob.type == WOLF, assists=True)
                game.spawns.enlist(mob, loyalty)
            left = bait.amount - call.amount
            game.gathering.change_hand(player, attrs.evolve(bait, amount=left) if left else None)
            self._tell(player, self._settings.texts.pet_called, pet=pet)

    def _is_near(self, player: Player, entity_type: str) -> bool:
        reach = self._settings.taming.call_clearance
        box = Box.around(player.location, reach, reach, reach)
        return any(it.type == entity_type for it in self._game.world.living_in(player.world, box))

    def _describe(self, level: int) -> Iterator[str]:
        yield percent("Gore", self._settings.taming.gore.at(level))
        for bait, call in self._settings.taming.calls.items():
            how = f"sneak and click the ground with {call.amount} {spoken(bait)}"
            yield figure(f"Call a {spoken(call.pet)}", how)


def _owner_of_wolf(entity: Entity | None) -> Player | None:
    return entity.master if isinstance(entity, Mob) and entity.type == WOLF else None
