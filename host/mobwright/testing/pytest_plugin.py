"""What pytest gains once Mobwright is installed: the fixtures, and `*_test.lua` files."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from mobwright.content import Content
from mobwright.testing.arena import Arena, Source, as_content
from mobwright.testing.lua_tests import SUFFIX, LuaTest, LuaTestError, LuaTestFile, data_folder_of


def pytest_addoption(parser: pytest.Parser) -> None:
    data = "the data folder that the `arena` fixture plays (default: the bundled content)"
    group = parser.getgroup("mobwright")
    group.addoption("--mobwright-data", metavar="DIR", type=Path, help=data)
    # Declared here, since pytest would take DIR for a test path before it reads any conftest.
    group.addoption(
        "--vectors", metavar="DIR", type=Path, help="the reference figures for `-m vectors`"
    )
    parser.addini("mobwright_data", data, type="paths")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "vectors: compares the formulas with reference figures")


@pytest.fixture(scope="session")
def mobwright_content(pytestconfig: pytest.Config) -> Content:
    """What `arena` plays. Override this fixture, or set `mobwright_data`, to use your own."""
    return as_content(_configured_folder(pytestconfig))


def _configured_folder(config: pytest.Config) -> Path | None:
    folders = [config.getoption("mobwright_data"), *config.getini("mobwright_data")]
    return next(filter(None, folders), None)


@pytest.fixture
def make_arena(mobwright_content: Content) -> Iterator[Callable[..., Arena]]:
    """Builds an `Arena` with other content, plugins or another seed."""
    arenas: list[Arena] = []

    def make(content: Source | None = None, **options: Any) -> Arena:
        arenas.append(Arena(mobwright_content if content is None else content, **options))
        return arenas[-1]

    yield make
    for made in arenas:
        made.catch_up()


@pytest.fixture
def arena(make_arena: Callable[..., Arena]) -> Arena:
    """A flat world with your content and every installed plugin."""
    return make_arena()


def pytest_collect_file(parent: pytest.Collector, file_path: Path) -> pytest.Collector | None:
    if file_path.name.lower().endswith(SUFFIX):
        return _LuaFile.from_parent(parent, path=file_path)
    return None


class _LuaFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        content = as_content(_configured_folder(self.config) or data_folder_of(self.path))
        try:
            file = LuaTestFile(self.path, content)
        except LuaTestError as error:
            raise self.CollectError(str(error)) from None
        for test in file.tests:
            yield _LuaItem.from_parent(self, name=test.name, file=file, test=test)


class _LuaItem(pytest.Item):
    def __init__(self, *, file: LuaTestFile, test: LuaTest, **node: Any) -> None:
        super().__init__(**node)
        self._file = file
        self._test = test

    def runtest(self) -> None:
        try:
            self._file.run(self._test)
        except LuaTestError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._test.line - 1, self.name
