"""The server's own stored data: the pages that plugins have open."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.persistence.saves import Saves
from mobwright.model.limits import LimitError, RefusedError
from mobwright.model.persistence.records import (
    MAX_PAGE_NAME_CHARACTERS,
    Record,
    UnreadableError,
    record_of,
    schema_of,
    value_of,
)
from mobwright.model.persistence.storage import PageWanted
from mobwright.model.text import printable

T = TypeVar("T")


@attrs.define
class _Page:
    cls: type
    value: Any = None
    waiting: deque[Callable[[Any], object]] = attrs.Factory(deque)
    closing: bool = False


class ServerData(Part):
    _saves: Saves
    _pages: dict[tuple[str, str], _Page] = attrs.Factory(dict)

    def __len__(self) -> int:
        return len(self._pages)

    def open(self, cls: type[T], name: str = "", then: Callable[[T], object] | None = None) -> None:
        key, saves = schema_of(cls).key, self._saves
        if len(name) > MAX_PAGE_NAME_CHARACTERS or name != printable(name):
            raise LimitError(f"a page's name has up to {MAX_PAGE_NAME_CHARACTERS} plain characters")
        is_new = (key, name) not in self._pages
        page = self._pages.setdefault((key, name), _Page(cls))
        page.closing = False
        if then and page.value is not None and not page.waiting:
            then(page.value)
        elif then:
            page.waiting.append(self._hooks.guard.on_behalf(then))
        if is_new and name in saves.pages.get(key, ()):
            self.load(key, name, saves.pages[key][name])
        elif is_new:
            saves.ask(PageWanted(key, name))

    def load(self, key: str, name: str, record: Record | None) -> None:
        page = self._pages.get((key, name))
        if page is None or page.value is not None:
            return
        try:
            page.value = value_of(record, page.cls)
        except UnreadableError as error:
            problem = f"the {key} page {name!r} cannot be read, and is left as it is: {error}"
            self._display.log(problem, "error")
            del self._pages[key, name]
            return
        while page.waiting:
            # It leaves the queue only afterwards, so that one which it adds waits for its turn.
            page.waiting[0](page.value)
            page.waiting.popleft()
        if page.closing:
            del self._pages[key, name]

    def get(self, cls: type[T], name: str = "") -> T | None:
        page = self._pages.get((schema_of(cls).key, name))
        return page.value if page else None

    def put(self, value: object, name: str = "") -> None:
        cls = type(value)
        key = schema_of(cls).key
        if self.get(cls, name) is None:
            raise RefusedError(f"the {key} page {name!r} is not open")
        record = None if value == cls() else record_of(value)
        self._pages[key, name].value = value
        self._saves.pages.setdefault(key, {})[name] = record

    def close(self, cls: type, name: str = "") -> None:
        key = schema_of(cls).key
        if page := self._pages.get((key, name)):
            page.closing = True
            if page.value is not None and not page.waiting:
                del self._pages[key, name]
