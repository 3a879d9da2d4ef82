"""What `check` says of the entries of a group that match no permission."""

import re
from importlib import resources

import pytest

from mobwright import Content, hookimpl
from mobwright.check import check
from mobwright.hosting.discovery import Installed, installed_plugins
from tests.content.loading import assert_reported


def told(*entries, files=None, **switches):
    text = "groups:\n  vip:\n    permissions:\n" + "".join(f"    - '{it}'\n" for it in entries)
    content = Content.from_texts({"mobwright.yml": text, **(files or {})})
    found = check(content, **switches).diagnostics
    return [it for it in found if it.file == "mobwright.yml"]


@pytest.mark.parametrize(
    ("entry", "meant"),
    [
        ("-elitemob.party", "-elitemobs.party"),
        ("elitemobs.skills.*", "elitemobs.skill.*"),
        ("elitemobs.skill", "elitemobs.skill.*"),
        ("elitemobs.perks.xp.double.sword", "elitemobs.perks.xp.double.swords"),
        ("mcmmo.bypass.arcanebypas", "mcmmo.bypass.arcanebypass"),
        ("shop.crwon", "shop.crown"),
    ],
)
def test_a_slip_is_offered_the_near_node(entry, meant):
    found = told("elitemobs.party", entry, files={"customitems/a.yml": "permission: shop.crown"})
    assert_reported(found, ("warning", 5, repr(entry), f"did you mean {meant!r}?"))


@pytest.mark.parametrize(
    ("entry", "severity"),
    [("elitemobs.loot.command", "warning"), ("elitemobs.*.admin", "warning"), ("fly.far", "note")],
)
def test_a_node_that_is_far_from_all_is_offered_no_other_right(entry, severity):
    (found,) = told(entry)
    assert (found.severity, "did you mean" in found.message) == (severity, False)


def test_every_node_in_the_source_is_known():
    package = resources.files("mobwright")
    sources = (*package.glob("**/*.py"), *package.glob("plugins/**/*.py"))
    node = re.compile(r'"((?:elitemobs|mcmmo|mobwright)\.[a-z.]+[a-z])"')
    written = {it for file in sources for it in node.findall(file.read_text(encoding="utf-8"))}
    others = r"mobwright\.(yml|db|model|content|plugins|[a-z]+\.)"
    nodes = sorted(it for it in written if not re.match(others, it))
    assert len(nodes) > 15
    assert told(*nodes, "*", "-Elitemobs.Perks.*", "elitemobs.perks.xp.triple.all") == []


def test_the_nodes_of_content_and_of_a_disabled_plugin_are_known():
    files = {
        "content_packages/a.yml": "{isEnabled: false, permission: elitemobs.raid}",
        "customitems/a.yml": "{isEnabled: false, permission: elitemobs.parts}",
        "custombosses/a.yml": "uniqueLootList: ['currencyAmount=1:permission=elitemobs.rich']",
    }
    entries = "elitemobs.raid", "elitemobs.parts", "elitemobs.ri*", "mcmmo.commands.mctop"
    assert told(*entries, files=files, disable=["gathering"]) == []


class Silent:
    @hookimpl
    def after_start(self):
        pass


class Declaring:
    @hookimpl
    def permission_nodes(self):
        return ["elitemobs.daily.claim"]


@pytest.mark.parametrize(("plugin", "severities"), [("Silent", ["note"]), ("Declaring", [])])
def test_a_node_that_another_plugin_may_ask_for_is_no_alarm(monkeypatch, plugin, severities):
    bundled = installed_plugins()
    point = type(bundled[0].entry_point)("daily", f"{__name__}:{plugin}", "mobwright")
    installed = (*bundled, Installed("daily", "daily", "1", point))
    monkeypatch.setattr("mobwright.hosting.discovery.installed_plugins", lambda: installed)
    assert [it.severity for it in told("elitemobs.daily.claim")] == severities
