import pytest

from mobwright import Content, ScriptFault
from tests.packs import lua_pack, power

GREETING = 'local function greet(context) context.log:info("hello") end\n'
GREETS = power(on_spawn="greet(context)")


def test_an_include_is_relative_to_the_file_that_names_it(make_arena):
    files = {
        "powers/parts/all.inc": "-- @include words/greeting.inc",
        "powers/parts/words/greeting.inc": GREETING,
    }
    arena = make_arena(lua_pack("-- @include parts/all.inc\r\n" + GREETS, files))
    arena.spawn("boss")
    assert arena.log == ["hello"]


def test_fragments_that_include_each_other_are_each_included_once():
    files = {"powers/a.inc": "-- @include b.inc\nA", "powers/b.inc": "-- @include a.inc\nB"}
    content = Content.from_texts(lua_pack("-- @include a.inc\n-- @include b.inc", files))
    lines = content.powers["probe.lua"].source.splitlines()
    assert [line for line in lines if not line.startswith("--")] == ["B", "A"]


@pytest.mark.parametrize(
    ("hook", "place"),
    [("fail()", ("powers/parts.inc", 3)), ("error('here')", ("powers/probe.lua", 3))],
)
def test_a_fault_names_the_line_where_it_was_written(make_arena, hook, place):
    files = {"powers/parts.inc": "\nlocal function fail()\n  error('there')\nend\n"}
    source = "-- @include parts.inc\n" + power(on_spawn=hook)
    arena = make_arena(lua_pack(source, files), allow_script_faults=True)
    arena.spawn("boss")
    assert [(fault.file, fault.line) for fault in arena.effects(ScriptFault)] == [place]


def test_a_missing_fragment_is_an_error_with_the_nearest_name():
    files = {"powers/greeting.inc": GREETING}
    content = Content.from_texts(lua_pack("\n-- @include greting.inc\n" + GREETS, files))
    (problem,) = (d for d in content.diagnostics if d.file == "powers/probe.lua")
    assert (problem.severity, problem.line) == ("error", 2)
    assert "did you mean 'greeting.inc'?" in problem.message
    assert "probe.lua" not in content.powers


def test_nothing_outside_the_powers_folder_is_included(tmp_path):
    (tmp_path / "outside.inc").write_text(GREETING)
    (tmp_path / "data/powers").mkdir(parents=True)
    (tmp_path / "data/powers/probe.lua").write_text("-- @include ../../outside.inc\n" + GREETS)
    assert "probe.lua" not in Content.load(tmp_path / "data").powers


def test_a_copy_of_a_built_in_power_finds_the_built_in_fragments():
    content = Content.from_texts({"powers/mine.lua": "-- @include includes/basics.inc"})
    assert "local function" in content.powers["mine.lua"].source


def test_a_copy_of_a_bundled_package_s_power_finds_that_package_s_fragments():
    content = Content.from_texts({"powers/mine.lua": "-- @include guild/trial.inc"})
    assert "local function trial(" in content.powers["mine.lua"].source
