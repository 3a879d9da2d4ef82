import pytest

from scripts.write_reference import FOLDER, PAGES, page


@pytest.mark.parametrize("name", PAGES)
def test_a_reference_page_is_current(name):
    assert (FOLDER / name).read_text(encoding="utf-8") == page(name), "run `make docs`"


def test_no_reference_page_is_written_by_hand():
    assert {file.name for file in FOLDER.iterdir()} == set(PAGES)
