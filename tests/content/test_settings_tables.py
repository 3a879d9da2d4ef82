from collections.abc import Mapping
from typing import Annotated

import attrs

from mobwright import Between, Content, MaterialName, settings_file
from mobwright.content.templates import settings_text
from tests.content.loading import assert_reported


@attrs.frozen
class Find:
    item: MaterialName = "STICK"
    chance: float = 1.0


@settings_file("digging.yml")
@attrs.define
class Digging:
    xp: Mapping[MaterialName, Annotated[int, Between(0)]] = attrs.Factory(
        lambda: {"DIRT": 40, "SAND": 30}
    )
    finds: tuple[Find, ...] = (Find("BONE", 0.5), Find("CAKE", 0.1))


@settings_file("skillbonuses/")
@attrs.define
class Knacks:
    entries: Mapping[str, Find] = attrs.Factory(lambda: {"luck": Find("BONE", 0.5)})


def read(files, cls=Digging):
    content = Content.from_texts(files)
    return content.settings(cls), content.settings_diagnostics([cls])


def test_a_table_goes_over_the_default_and_a_list_replaces_it():
    digging, problems = read({"digging.yml": "xp: {SAND: 1, CLAY: 2}\nfinds: [{item: EGG}]"})
    assert (digging, problems) == (Digging({"DIRT": 40, "SAND": 1, "CLAY": 2}, (Find("EGG"),)), [])


def test_a_bad_entry_is_named_and_the_others_apply():
    digging, problems = read({"digging.yml": "xp:\n  GRAVL: 1\n  DIRT: -1\n  CLAY: 2"})
    assert digging.xp == {"DIRT": 40, "SAND": 30, "CLAY": 2}
    assert_reported(problems, ("error", 2, "GRAVEL"), ("error", 3))


def test_the_printed_defaults_read_back_as_the_defaults():
    assert read({"digging.yml": settings_text([Digging])}) == (Digging(), [])


def test_a_file_of_a_settings_folder_changes_only_the_keys_that_it_has():
    knacks, problems = read({"skillbonuses/luck.yml": "chance: 0.25"}, Knacks)
    assert (knacks.entries, problems) == ({"luck": Find("BONE", 0.25)}, [])
