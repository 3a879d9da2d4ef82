"""What plugins have said about classes."""

from typing import TYPE_CHECKING

from mobwright.hookspecs import classes as hooks
from mobwright.model.classes import ClassForm
from mobwright.model.entities import Player
from mobwright.model.skills import Skill

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


class Classes:
    def __init__(self, engine: "Engine") -> None:
        self.forms: dict[str, ClassForm] = {}
        self._hooks = engine.hooks

    def set_up(self) -> None:
        self._hooks.gather(hooks.class_forms, self._add)

    def _add(self, plugin: str, form: ClassForm) -> None:
        if self.forms.setdefault(form.id, form) is not form:
            raise ValueError(f"there is a class {form.id!r} already; choose another id")

    def active(self, player: Player) -> ClassForm | None:
        return self._hooks.ask(hooks.active_class, player)

    def has_magic_weapon(self, skill: Skill) -> bool:
        return bool(self._hooks.ask(hooks.is_magic_weapon_provided, skill))
