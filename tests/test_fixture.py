"""The `arena` fixture, as a user's own tests meet it."""

import pytest

TEST = """
def test_my_boss(arena):
    assert arena.spawn("mine").max_health == 140
"""


@pytest.fixture
def project(pytester):
    (pytester.mkdir("data") / "custombosses").mkdir()
    (pytester.path / "data/custombosses/mine.yml").write_text("level: 25\nhealthMultiplier: 2")
    pytester.makepyfile(TEST)
    return pytester


def test_an_option_points_it_at_a_data_folder(project):
    project.runpytest("--mobwright-data=data").assert_outcomes(passed=1)


def test_so_does_a_line_of_configuration(project):
    project.makeini("[pytest]\nmobwright_data = data")
    project.runpytest().assert_outcomes(passed=1)


def test_an_unknown_boss_fails_by_name(project):
    result = project.runpytest()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*no boss 'mine'*"])
