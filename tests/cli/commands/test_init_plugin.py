"""`mobwright init --plugin`."""

import ast
import tomllib

import pytest


@pytest.mark.parametrize(
    ("folder_name", "name", "cls"),
    [
        ("Épée Sharpener", "epee_sharpener", "EpeeSharpenerPlugin"),
        ("mobwright-bounty", "bounty", "BountyPlugin"),
        ("class", "class", "ClassPlugin"),
        ("package", "package", "PackagePlugin"),
    ],
)
def test_the_plugin_is_named_after_its_folder(mobwright, tmp_path, folder_name, name, cls):
    project = tmp_path / folder_name
    assert mobwright("init", "--plugin", project).exit_code == 0
    about = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    assert about["entry-points"]["mobwright"] == {name: f"mobwright_{name}:{cls}"}
    assert (
        ast.parse((project / f"src/mobwright_{name}/__init__.py").read_text()).body[-1].name == cls
    )


@pytest.mark.parametrize(
    ("folder_name", "told"),
    [("2fast", "starts with a letter"), ("王", "starts with a letter"), ("Skills", "is taken")],
)
def test_a_name_that_will_not_do_is_refused(mobwright, tmp_path, folder_name, told):
    result = mobwright("init", "--plugin", tmp_path / folder_name)
    assert (result.exit_code, told in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_the_present_folder_gives_its_name_and_keeps_its_files(mobwright, folder, monkeypatch):
    project = folder({"bounty/pyproject.toml": "mine"}) / "bounty"
    monkeypatch.chdir(project)
    mobwright("init", "--plugin", ".")
    assert (project / "src/mobwright_bounty/settings.py").is_file()
    assert (project / "pyproject.toml").read_text() == "mine"
