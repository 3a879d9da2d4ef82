import inspect

import pytest

from scripts.promises.python import public_names
from scripts.reference.game import facets
from scripts.reference.python_names import own_doc
from scripts.write_reference import FOLDER, PAGES, page


@pytest.mark.parametrize("name", PAGES)
def test_a_reference_page_is_current(name):
    assert (FOLDER / name).read_text(encoding="utf-8") == page(name), "run `make docs`"


def test_no_reference_page_is_written_by_hand():
    assert {file.name for file in FOLDER.iterdir()} == set(PAGES)


def test_no_page_has_a_docstring_of_the_standard_library():
    classes = filter(inspect.isclass, (public_names() | facets()).values())
    bases = {base for cls in classes for base in cls.__mro__ if "mobwright" not in base.__module__}
    openings = {own_doc(base).partition("\n")[0] for base in bases} - {""}
    text = "".join(file.read_text(encoding="utf-8") for file in FOLDER.iterdir())
    assert "Base class for protocol classes." in openings
    assert [opening for opening in openings if opening in text] == []


def test_every_facet_of_the_game_has_a_docstring_of_its_own():
    assert [name for name, facet in facets().items() if not own_doc(facet)] == []
