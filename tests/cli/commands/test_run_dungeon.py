import pytest

from tests.plugins.dungeons.crypt import crypt


@pytest.fixture
def folder(tmp_path):
    def write(**keys):
        for path, text in crypt(**keys).items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(text)
        return tmp_path

    return write


def test_a_package_is_played_on_its_difficulty(records, folder):
    lines = records("crypt.yml", "--data", folder(), "--difficulty", "Hard", "--party", "60,60")
    assert any("Crypt&7 (hard" in line.get("text", "") for line in lines)
    assert [line["number"] for line in lines if line["type"] == "pull_began"] == [1, 2]
    assert (lines[-1]["outcome"], lines[-1]["pulls_cleared"]) == ("victory", 2)


@pytest.mark.parametrize(
    ("keys", "options", "status", "told"),
    [
        ({}, ["--difficulty", "easy"], 2, "crypt.yml has normal, hard, mythic"),
        ({}, ["--disable", "dungeons"], 2, "a whole dungeon needs the dungeons plugin"),
        ({"contentType": "HUB"}, [], 2, "crypt.yml is no instanced dungeon"),
        ({"worldName": "tomb"}, [], 1, "crypt.yml has no bosses"),
        ({"dungeonObjectives": ["ghoul.yml"]}, [], 1, "crypt.yml lacks ghoul.yml"),
        ({"startLocation": None}, [], 1, "has no valid startLocation"),
    ],
)
def test_a_package_that_cannot_be_played_says_why(mobwright, folder, keys, options, status, told):
    result = mobwright("run", "crypt", "--data", folder(**keys), *options)
    assert (result.exit_code, told in " ".join(result.stderr.split())) == (status, True)
