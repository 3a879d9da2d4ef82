import inspect
import re
from collections import defaultdict

import pytest

from mobwright import Content, Damaged
from mobwright.check import check
from mobwright.content import formats, loot, packages, power_entries
from mobwright.model.definitions.powers import SummonTrigger
from mobwright.scripting.lua.api import zones
from mobwright.scripting.zones.figures import Form
from mobwright.testing import Arena
from scripts.reference import api, content_files, lua_zones, prose, python
from scripts.write_reference import FOLDER, PAGES, page

ENTRIES_BY_KEY = {
    "powers": ("power", "summon"),
    "uniqueLootList": ("loot",),
    "consumable": ("consumable",),
    "difficulties": ("difficulty",),
    "dungeonObjectives": ("objective",),
    "rooms": ("room",),
}


def samples(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def sample_folder():
    return Content.from_texts({it.split()[1]: it for it in samples("content-files.md", "yaml")})


@pytest.mark.parametrize("name", PAGES)
def test_a_reference_page_is_current(name):
    assert (FOLDER / name).read_text(encoding="utf-8") == page(name), "run `make docs`"


def test_no_reference_page_is_written_by_hand():
    assert {file.name for file in FOLDER.iterdir()} == set(PAGES)


def test_no_page_has_a_docstring_of_the_standard_library():
    values = (it.extra["mobwright"]["value"] for it in python.public_names().values())
    classes = filter(inspect.isclass, values)
    bases = {base for cls in classes for base in cls.__mro__ if "mobwright" not in base.__module__}
    openings = {inspect.cleandoc(base.__doc__ or "").partition("\n")[0] for base in bases} - {""}
    text = "".join(file.read_text(encoding="utf-8") for file in FOLDER.iterdir())
    assert "Base class for protocol classes." in openings
    assert [opening for opening in openings if opening in text] == []


def test_every_facet_of_the_game_has_a_docstring_of_its_own():
    assert [name for name, facet in api.facets().items() if not api.doc(facet)] == []


def test_every_public_name_is_in_one_section_and_has_a_meaning():
    names = python.public_names()
    assert sorted(it for group in python.groups().values() for it in group) == sorted(names)
    assert [name for name, it in names.items() if not prose.meaning(name, it)] == []


@pytest.mark.parametrize("name", ["game.md", "hooks.md"])
def test_every_method_of_the_game_and_every_hook_has_a_meaning(name):
    assert [line for line in page(name).splitlines() if line.endswith("|  |")] == []


def test_a_meaning_is_kept_apart_only_for_a_name_that_exists_and_has_no_docstring():
    things = python.public_names() | {f"game.{name}": it for name, it in api.facets().items()}
    bare = set()
    for name, thing in things.items():
        given = thing["__init__"].parameters if "__init__" in thing.members else ()
        members = {it.name: it for it in given} | thing.members
        bare |= {f"{name}.{key}" for key, it in members.items() if not api.doc(it)}
        bare |= set() if api.doc(thing) else {name}
    assert set(prose.data("meanings")) - bare == set()


@pytest.mark.parametrize("kind", content_files.FILES)
def test_every_key_that_the_parser_reads_has_one_entry(kind):
    schema, _ = content_files.FILES[kind]
    groups = prose.data("content-files")[kind].values()
    explained = [key for group in groups for key, meaning in group.items() if meaning]
    assert sorted(explained) == sorted(schema.keys)


def test_every_field_that_the_parser_reads_in_an_entry_is_explained(monkeypatch):
    read, fields = defaultdict(set), formats.fields

    def noting(value, names, written=None):
        read[value.key].update(names)
        return fields(value, names, written)

    for module in (formats, loot, packages, power_entries):
        monkeypatch.setattr(module, "fields", noting)
    sample_folder()
    words = prose.data("content-files")
    assert read.pop("damageModifiers") == {"material", "multiplier"}
    assert read == {
        key: {
            name
            for kind in kinds
            for name in (*words["fields"][kind], *words["unused fields"].get(kind, ()))
        }
        for key, kinds in ENTRIES_BY_KEY.items()
    }


def test_every_kind_of_summon_has_a_row():
    assert [it for it in SummonTrigger if f"\n| `{it}` |" not in page("content-files.md")] == []


def test_the_sample_files_are_a_clean_data_folder():
    content = sample_folder()
    assert sum(content.counts.values()) == len(samples("content-files.md", "yaml"))
    assert list(check(content).diagnostics) == []


def test_every_shape_and_field_of_a_zone_has_an_entry():
    words = prose.data("lua-zones")
    read_by_name = re.findall(r'(?:given\.get\(|given\[|place\()"(\w+)"', inspect.getsource(zones))
    fields = {*read_by_name, *lua_zones.defaults()}
    assert set(words["shapes"]) == {form.lower() for form in Form}
    assert {*words["places"], *words["sizes"]} == fields
    used = {name for shape in words["shapes"].values() for name in shape["fields"].split()}
    assert fields ^ used == {"kind", "type", "origin", "thickness"}


def test_the_sample_zone_hurts_only_the_player_who_is_inside():
    (power,) = samples("lua-zones.md", "lua")
    boss = "level: 5\nai: false\npowers: [blast.lua]"
    arena = Arena({"custombosses/bomb.yml": boss, "powers/blast.lua": power})
    bomb, near = arena.spawn("bomb"), arena.join("near")
    arena.join("far", at=(9, 0, 0))
    near.hit(bomb, share=0.1)
    arena.advance(21)
    assert [it.entity for it in arena.effects(Damaged)] == [bomb.id, near.id]
