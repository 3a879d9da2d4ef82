"""The settings objects of one host."""

from typing import Any, TypeVar

import attrs

from mobwright.model.definitions import Catalogue

T = TypeVar("T")


class Settings:
    """Hands out one object for each class, and keeps those objects current through reloads."""

    def __init__(self, content: Catalogue) -> None:
        self.content = content
        self._objects: dict[type, Any] = {}

    @property
    def classes(self) -> list[type]:
        return list(self._objects)

    def get(self, cls: type[T]) -> T:
        if cls not in self._objects:
            self._objects[cls] = self.content.settings(cls)
        settings: T = self._objects[cls]
        return settings

    def reload(self, content: Catalogue) -> None:
        self.content = content
        for cls, held in self._objects.items():
            fresh: object = content.settings(cls)
            for name in attrs.fields_dict(cls):
                # Past `__setattr__`, since a plugin may have frozen its class against its own code.
                object.__setattr__(held, name, getattr(fresh, name))
