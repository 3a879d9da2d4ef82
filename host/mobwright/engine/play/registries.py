"""The classes, abilities and gathering skills that plugins provide, for other plugins to use."""

import functools
from collections.abc import Sequence

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.base.queries import Queries
from mobwright.engine.combat.magic import Magic
from mobwright.engine.play.players import Players
from mobwright.hookspecs import classes, gathering
from mobwright.model.config.diagnostics import suggestion
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import RefusedError, finite
from mobwright.model.protocol.interactions import HandChanged, Shorn
from mobwright.model.rules.abilities import AbilityCard, ResourceGauge
from mobwright.model.rules.classes import ClassForm
from mobwright.model.rules.events import AttackKind
from mobwright.model.rules.gathering import GatheringSkill
from mobwright.model.rules.skills import Skill
from mobwright.model.world.entities import Elite, Mob, Player


class Classes(Part):
    _queries: Queries
    _magic: Magic
    forms: dict[str, ClassForm] = attrs.Factory(dict)
    _orphans: list[tuple[str, ClassForm]] = attrs.Factory(list)
    """The forms whose parent has not been given yet, each with its plugin."""

    def set_up(self) -> None:
        self._hooks.gather(classes.class_forms, self._add)
        for plugin, form in self._orphans:
            hint = suggestion(form.parent or "", self.forms)
            problem = ValueError(f"the parent of {form.id!r}, {form.parent!r}, is no class{hint}")
            self._hooks.guard.blame(plugin, classes.class_forms.__name__, problem)

    def _add(self, plugin: str, form: ClassForm) -> None:
        if form.parent is not None and form.parent not in self.forms:
            self._orphans.append((plugin, form))
            return
        if form.id in self.forms:
            raise ValueError(f"there is a class {form.id!r} already; choose another id")
        if form.root not in [each.id for each in self.ancestry(form)]:
            raise ValueError(f"the root of {form.id!r} must be itself or one of its ancestors")
        if form.parent and self.forms[form.parent].band.last_level is None:
            raise ValueError(f"{form.parent!r} has no last level, so {form.id!r} cannot follow it")
        self.forms[form.id] = form
        for orphan in [each for each in self._orphans if each[1].parent == form.id]:
            self._orphans.remove(orphan)
            self._hooks.guard.run(orphan[0], classes.class_forms.__name__, self._add, *orphan)

    def ancestry(self, form: ClassForm) -> Sequence[ClassForm]:
        return (*self.ancestry(self.forms[form.parent]), form) if form.parent else (form,)

    def lineage(self, form: ClassForm) -> Sequence[ClassForm]:
        if form.parent is None or form.id == form.root:
            return (form,)
        return (*self.lineage(self.forms[form.parent]), form)

    def active(self, player: Player) -> ClassForm | None:
        return self._hooks.ask(classes.active_class, player)

    def level(self, player: Player) -> int:
        return self._hooks.ask(classes.class_level, player) or 0

    def has_controls(self, player: Player) -> bool:
        return bool(self._hooks.ask(classes.has_class_controls, player))

    def has_magic_weapon(self, skill: Skill) -> bool:
        return self._queries.has_magic_weapon(skill)

    def magic_hit(self, player: Player, victim: Elite, attack: AttackKind) -> float:
        with self._nesting.event("a hit on", victim):
            landed = self._magic.hit_at_once(player, victim, attack)
        return landed.amount if landed else 0.0

    def running_powers(self, instructor: Elite) -> Sequence[str]:
        return self._context.powers.running(instructor)


class Abilities(Part):
    def cards(self, player: Player) -> tuple[AbilityCard, ...]:
        return self._hooks.ask(classes.ability_cards, player) or ()

    def resource(self, player: Player) -> ResourceGauge | None:
        return self._hooks.ask(classes.ability_resource, player)


class Gathering(Part):
    _players: Players
    skills: dict[str, GatheringSkill] = attrs.Factory(dict)

    def set_up(self) -> None:
        self._hooks.gather(gathering.gathering_skills, self._add)

    def _add(self, plugin: str, skill: GatheringSkill) -> None:
        if skill.id in self.skills:
            raise ValueError(f"there is a gathering skill {skill.id} already; choose another id")
        # Another plugin calls it, and must not take the blame for its faults.
        guard = self._hooks.guard
        reward = functools.partial(guard.run, plugin, f"the reward of {skill.id}", skill.reward)
        self.skills[skill.id] = attrs.evolve(skill, reward=reward)

    def level(self, player: Player, skill: str) -> int | None:
        return self._hooks.ask(gathering.gathering_level, player, self._known(skill))

    def train(self, player: Player, skill: str, xp: float) -> None:
        skill = self._known(skill)
        if finite("the XP", xp) > 0:
            self._hooks.ask(gathering.deposit_gathering_xp, player, skill, xp)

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
