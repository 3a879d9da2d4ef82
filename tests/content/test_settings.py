import math

import attrs
import pytest

from mobwright.content import Content
from mobwright.model.config.settings import HostSettings, setting, settings_file
from tests.content.loading import assert_reported


@attrs.define
class Bar:
    is_shown: bool = True
    colours: tuple[str, ...] = ()


@settings_file("skills.yml")
@attrs.define
class Training:
    xp_rate: float = setting(1.0, key="XPRate", minimum=0, maximum=10)
    minimum_level: int = 1
    bar: Bar = attrs.Factory(Bar)


@settings_file("skills.yml")
@attrs.define
class Titles:
    title: str = "Level up"


def read(text, name="skills.yml"):
    content = Content.from_texts({name: text})
    return content, content.settings_diagnostics([Training, Titles, HostSettings])


def test_classes_share_a_file_and_sections_nest_by_maps_or_dots():
    content, diagnostics = read("XPRate: 2\ntitle: Hi\nbar: {isShown: no}\nbar.colours: [red]")
    assert content.settings(Training) == Training(2.0, 1, Bar(False, ("red",)))
    assert (content.settings(Titles).title, diagnostics) == ("Hi", [])


@pytest.mark.parametrize("text", ["", "XPRate: 2"])
def test_each_call_gives_an_instance_of_its_own(text):
    content, _ = read(text)
    content.settings(Training).bar.is_shown = False
    assert content.settings(Training).bar.is_shown


def test_settings_are_read_as_tolerantly_as_content():
    content, diagnostics = read("xprate: '2,5'")
    assert content.settings(Training).xp_rate == 2.5
    assert_reported(diagnostics, ("warning", 1, "'XPRate'"), ("warning", 1, "2.5"))


@pytest.mark.parametrize("text", ["XPRate: 11", "XPRate: -1", "XPRate: .nan", "bar: 5", "a: b: c"])
def test_an_unusable_setting_is_an_error_and_the_default_applies(text):
    content, diagnostics = read(text)
    assert content.settings(Training) == Training()
    assert_reported(diagnostics, ("error", 1))


def test_in_a_file_of_elitemobs_only_a_slip_is_reported():
    text = "maximumLevel: 9\nother: {a: 1}\ntitle: a\ntitles: b\nXPRat: 2\nbar: {is_shown: no}"
    slips = (4, "'title'"), (5, "'XPRate'"), (6, "'bar.isShown'")
    assert_reported(read(text)[1], *(("warning", *slip) for slip in slips))


def test_in_our_own_file_every_unknown_key_is_reported():
    content, diagnostics = read(
        "colour: red\nlimits: {luaInstructions: '20000', maxHealth: .inf}\n"
        "plugins: {disable: skills}",
        "mobwright.yml",
    )
    settings = content.settings(HostSettings)
    assert (settings.limits.lua_instructions, settings.limits.max_health) == (20_000, math.inf)
    assert settings.plugins.disable == ("skills",)
    assert_reported(diagnostics, ("warning", 1, "'colour'"))


def test_a_broken_file_that_no_class_reads_is_not_reported():
    content, diagnostics = read("a: b: c", "config.yml")
    assert (content.diagnostics, diagnostics) == ((), [])
