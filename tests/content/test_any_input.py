"""No input raises, and whatever is said about it is plain text."""

import json
import pickle

from hypothesis import given
from hypothesis import strategies as st

from mobwright.content import Content
from mobwright.content.boss_keys import BOSS_SCHEMA
from mobwright.content.items import ITEM_SCHEMA
from mobwright.content.packages import PACKAGE_SCHEMA
from mobwright.model.config.settings import HostSettings

FILES = ("custombosses/a.yml", "customitems/a.yml", "content_packages/a.yml", "powers/a.yml")
KEYS = sorted(BOSS_SCHEMA.paths | ITEM_SCHEMA.paths | PACKAGE_SCHEMA.paths | {"limits", "plugins"})
FIELDS = "filename summonType chance amount location difficultyID material name levelSync type x"
WORDS = "a.yml taze summon summonable once ONCE BOW CLASS_LOOT 1 -1 0.5 1e308 nan 1~3 : , = / \x1b"
SYNTAX = [
    *"-:[]{},#&*!|>'\"%?\\ \t\n\r\ud800",
    ": ",
    "- ",
    "\n  ",
    "<<",
    "&a ",
    "*a",
    "[a:b]",
    "name",
]

texts = st.lists(st.sampled_from(f"{WORDS} {FIELDS}".split()), max_size=7).map("".join)
values = st.recursive(
    texts | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(FIELDS.split()), inner, max_size=4)
    ),
    max_leaves=8,
)


def assert_survived(text):
    content = Content.from_texts(dict.fromkeys((*FILES, "mobwright.yml"), text))
    content.settings(HostSettings)
    for diagnostic in (*content.diagnostics, *content.settings_diagnostics([HostSettings])):
        assert diagnostic.line >= 1
        assert diagnostic.message.isprintable()
    assert pickle.loads(pickle.dumps(content)).bosses == content.bosses


@given(values)
def test_any_value_under_every_key_is_survived(value):
    assert_survived("".join(f"{key}: {json.dumps(value)}\n" for key in KEYS if key != "extends"))


@given(st.lists(st.sampled_from(SYNTAX)).map("".join) | st.text())
def test_any_text_is_survived(text):
    assert_survived(text)
