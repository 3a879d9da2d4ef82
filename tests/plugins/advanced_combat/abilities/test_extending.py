"""Kits and mechanics from other plugins, and the manual's account of the bundled ones."""

import re

import pytest

from mobwright import AbilityMechanic, Content, Host, Passive, PassiveTrait, PluginFault, hookimpl
from tests.plugins.advanced_combat.abilities.field import Field, Probe, ability, around, probe
from tests.test_docs import ROOT, samples

MANUAL = (ROOT / "docs/abilities.md").read_text(encoding="utf-8")


def sample(page, name):
    names = {}
    exec(*samples(page, "python"), names)
    return names[name]


def adding(mechanic):
    class Tinkerer:
        @hookimpl
        def ability_mechanics(self):
            return [mechanic]

    return Tinkerer


def test_the_manuals_duelist_has_its_kit_its_mechanic_and_its_roots_steed():
    plugins = [sample("docs/classes.md", "Fencing"), sample("docs/abilities.md", "Swordplay")]
    field = Field("duelist", 40, plugins=plugins)
    foe = field.foe()
    assert [field.cast(), field.cast(), field.cast("utility")] == [30, 30, 20]
    # A strength of 1.1. Paladin's passive takes 0.012 off, and its own adds 0.05 and 10 x 0.001.
    assert [size for _, size in field.blows(foe)] == pytest.approx([2.3056, 1.1528], abs=1e-4)
    assert field.game.abilities.cards(field.ana)[0].name == "Divine Steed"


def test_a_form_with_no_kit_has_its_parents_abilities():
    field = Field("duelist", plugins=[sample("docs/classes.md", "Fencing")])
    cards = field.game.abilities.cards(field.ana)
    assert [card.name for card in cards] == ["Divine Steed", "Provoke", "Repulse"]


def test_a_mechanic_is_called_at_each_stage_and_can_refuse_a_cast():
    calls, reasons = [], ["the moon is down", None]
    stages = ("before", "damage", "healing", "after", "paid")
    notes = {stage: lambda *_, stage=stage: calls.append(stage) for stage in stages}
    lunar = adding(AbilityMechanic("LUNAR", select=lambda _: reasons.pop(0), **notes))
    field = probe(around("DAMAGE HEAL", "LUNAR", damage=1, heal=0.1), plugins=[lunar])
    field.foe()
    assert (field.cast(), calls) == (None, [])
    assert any("The moon is down" in line for line in field.notices)
    assert (field.cast(), calls) == (10, list(stages))


def test_a_fault_in_a_mechanic_is_blamed_on_its_own_plugin():
    sloppy = adding(AbilityMechanic("SLOPPY", before=lambda _: 1 / 0))
    field = probe(ability(mechanics="SLOPPY"), plugins=[sloppy])
    with pytest.raises(AssertionError, match="plugin tinkerer failed in SLOPPY"):
        field.cast()


@pytest.mark.parametrize(
    ("plugin", "problem"),
    [
        (Probe(ability(effects="DAMMAGE")), "no effect 'DAMMAGE'; did you mean 'DAMAGE'?"),
        (Probe(ability(mechanics="WINDUP")), "did you mean 'WIND_UP'?"),
        (Probe(ability("EVERYONE")), "no target 'EVERYONE'"),
        (Probe(ability(family="SUMMON")), "no minion"),
        (Probe(ability(cost=-1)), "the cost must be 0 or more"),
        (Probe(ability(repetitions=0)), "repetitions must be from 1 to 256"),
        (
            Probe(ability(), passive=Passive(traits=(PassiveTrait(("RAINING",), {}),))),
            "no condition",
        ),
        (adding(AbilityMechanic("WIND_UP")), "there is a mechanic 'WIND_UP' already"),
    ],
)
def test_what_cannot_work_is_refused_at_the_start(plugin, problem):
    effects = Host(Content.bundled(), plugins=[plugin]).step([])
    (fault,) = [each for each in effects if isinstance(each, PluginFault)]
    assert problem in fault.error


def test_the_manual_names_all_that_the_bundled_kits_use(arena):
    kits = (ROOT / "plugins/advanced_combat/abilities/data/kits").glob("*.yml")
    text = "".join(kit.read_text(encoding="utf-8") for kit in kits)
    assert set(re.findall(r"\b[A-Z][A-Z_\d]{2,}\b", text)) <= set(re.findall(r"`(\w+)`", MANUAL))
    assert [name for name in re.findall(r" name: (.+)", text) if name not in MANUAL] == []
    assert re.findall(r"^\| `([a-z_]+)` \|.*\|.*\|.*\|.*\|$", MANUAL, re.MULTILINE) == list(
        arena.game.classes.forms
    )
