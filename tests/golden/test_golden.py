import pytest

from tests.golden.fights import FIGHTS, FOLDER, transcript


@pytest.mark.parametrize("name", FIGHTS)
def test_a_golden_fight_goes_as_it_did(name):
    committed = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name) == committed, "if the change is meant, run `make golden`, and say why"


def test_each_file_belongs_to_a_fight():
    assert sorted(file.stem for file in FOLDER.iterdir()) == sorted(FIGHTS)
