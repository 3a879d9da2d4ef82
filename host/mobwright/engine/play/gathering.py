"""What plugins have said about gathering skills."""

import functools

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.play.players import Players
from mobwright.hookspecs import gathering as hooks
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import RefusedError, finite
from mobwright.model.protocol.interactions import HandChanged, Shorn
from mobwright.model.rules.gathering import GatheringSkill
from mobwright.model.world.entities import Mob, Player


class Gathering(Part):
    _players: Players
    skills: dict[str, GatheringSkill] = attrs.Factory(dict)

    def set_up(self) -> None:
        self._hooks.gather(hooks.gathering_skills, self._add)

    def _add(self, plugin: str, skill: GatheringSkill) -> None:
        if skill.id in self.skills:
            raise ValueError(f"there is a gathering skill {skill.id} already; choose another id")
        # Another plugin calls it, and must not take the blame for its faults.
        guard = self._hooks.guard
        reward = functools.partial(guard.run, plugin, f"the reward of {skill.id}", skill.reward)
        self.skills[skill.id] = attrs.evolve(skill, reward=reward)

    def level(self, player: Player, skill: str) -> int | None:
        return self._hooks.ask(hooks.gathering_level, player, self._known(skill))

    def train(self, player: Player, skill: str, xp: float) -> None:
        skill = self._known(skill)
        if finite("the XP", xp) > 0:
            self._hooks.ask(hooks.deposit_gathering_xp, player, skill, xp)

    def _known(self, skill: str) -> str:
        if skill not in self.skills:
            hint = suggestion(skill, self.skills)
            raise RefusedError(f"there is no gathering skill {skill!r}{hint}")
        return skill

    def change_hand(self, player: Player, item: Item | None, material: str | None = None) -> None:
        held = player.equipment.main_hand
        if held is None:
            raise RefusedError(f"{player.name} holds nothing")
        if player.alive:
            player.equipment = player.equipment.with_item(Slot.MAIN_HAND, item)
            self._emit(HandChanged(player.id, held, item, material))
            self._players.refresh(player)

    def shear(self, sheep: Mob) -> None:
        if sheep.alive:
            self._emit(Shorn(sheep.id))
