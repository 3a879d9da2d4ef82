"""The host reads no chat, so a plugin's wording is its own affair."""

import attrs
import pytest

from mobwright import Log, Menu, MenuShown, Message
from mobwright.engine.base.display import Display
from tests.golden.fights import FOLDER, transcript


def reworded(effect):
    match effect:
        case Message():
            return attrs.evolve(effect, text="&cSorry, you are in no vote.")
        case Log():
            return attrs.evolve(effect, message="Sorry, that is no boss file.")
        case MenuShown():
            return attrs.evolve(effect, menu=Menu("Nothing", ()))
    return effect


@pytest.mark.parametrize(
    "name", ["kiln_pair", "kiln_mythic", "warden_mythic", "warden_with_bonuses", "trial_guardian"]
)
def test_a_fight_is_the_same_whatever_plugins_say(monkeypatch, name):
    build, said = Display.__init__, []

    def build_rewording(self, emit, cosmetics):
        build(self, lambda effect: (said.append(effect), emit(reworded(effect))), cosmetics)

    monkeypatch.setattr(Display, "__init__", build_rewording)
    assert transcript(name) == (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert any(isinstance(effect, Message) for effect in said)
