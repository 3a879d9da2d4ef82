"""Folders and files as people really leave them."""

import os

import pytest

from mobwright.content import Content
from tests.content.loading import assert_reported, write

BOSS = "name: Géant\nlevel: 5\npowers:\n- taze.yml\n"
GOLEM = "custombosses/golem.yml"


@pytest.mark.parametrize(
    "data",
    [
        BOSS.encode("utf-8-sig"),
        BOSS.replace("\n", "\r\n"),
        BOSS.replace("\n", "\r"),
        BOSS.replace("\n", " \t\n"),
        BOSS.replace(": ", ":\t"),
        BOSS.rstrip(),
        f"---\n{BOSS}...\n",
    ],
)
def test_the_way_a_file_was_saved_changes_nothing(tmp_path, data):
    content = Content.load(write(tmp_path, {GOLEM: data}))
    assert (content.bosses, content.diagnostics) == (Content.from_texts({GOLEM: BOSS}).bosses, ())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_an_error_that_says_so(tmp_path, encoding):
    content = Content.load(write(tmp_path, {GOLEM: BOSS.encode(encoding)}))
    assert content.counts["bosses"] == 0
    assert_reported(content.diagnostics, ("error", 1, "save it as UTF-8"))


def test_only_a_wrong_folder_raises(tmp_path):
    write(tmp_path, {"file": ""})
    with pytest.raises(FileNotFoundError, match="nowhere"):
        Content.load(tmp_path / "nowhere")
    with pytest.raises(NotADirectoryError, match="file"):
        Content.load(tmp_path / "file")


@pytest.mark.parametrize(
    ("folder", "advice"), [("", "'EliteMobs'"), ("EliteMobs/custombosses", "that holds those")]
)
def test_a_folder_too_high_or_too_low_is_told_what_was_expected(tmp_path, folder, advice):
    write(tmp_path, {f"EliteMobs/{GOLEM}": BOSS})
    warnings = [it for it in Content.load(tmp_path / folder).diagnostics if it.severity != "note"]
    assert_reported(warnings, ("warning", 1, "custombosses/", advice))


def test_what_is_not_read_is_listed(tmp_path):
    write(tmp_path, {GOLEM: "", "npcs/a/b.yml": "", "custombosses/imp.yaml": "", ".git/HEAD": ""})
    (tmp_path / "empty").mkdir()
    assert [(it.file, it.severity, it.code) for it in Content.load(tmp_path).diagnostics] == [
        ("custombosses/imp.yaml", "warning", "unread-file"),
        ("npcs", "note", "unread-folder"),
    ]


def test_odd_entries_stop_nothing(tmp_path):
    bosses = write(tmp_path, {GOLEM: BOSS, "custombosses/._golem.yml": b"\0\5"}) / "custombosses"
    (bosses / "folder.yml").mkdir()
    (bosses / "again").symlink_to(bosses)
    (bosses / "broken.yml").symlink_to("gone")
    (bosses / "loop.yml").symlink_to("loop.yml")
    os.mkfifo(bosses / "pipe.yml")
    (bosses / "z\x1b\udcff.yml").write_text("level: high")
    content = Content.load(tmp_path)
    assert content.counts["bosses"] == 2
    assert [it.code for it in content.diagnostics] == [*["unreadable"] * 3, "bad-value"]
    assert all((it.file + it.message).isprintable() for it in content.diagnostics)


def test_a_folder_past_the_file_limit_is_refused_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("mobwright.content.listing.MAX_FILES", 5)
    files = {f"custombosses/{n}.yml": "" for n in range(6)}
    content = Content.load(write(tmp_path, {**files, "customitems/fang.yml": ""}))
    assert (content.counts["bosses"], content.counts["items"]) == (0, 1)
    assert_reported(content.diagnostics, ("error", 1, "limit of 5 files"))


@pytest.mark.parametrize(
    ("skipped", "severity"), [("level: 2", "warning"), ("level: 1 # the same", "note")]
)
def test_the_first_path_wins_among_bosses_of_one_name_in_any_case(skipped, severity):
    content = Content.from_texts(
        {"custombosses/B/Imp.yml": skipped, "custombosses/a/imp.yml": "level: 1\nscale: 2"}
    )
    assert (content.boss("IMP").level, content.counts["bosses"]) == (1, 1)
    assert_reported(content.diagnostics, (severity, 1, "a/imp.yml", "B/Imp.yml"))


def test_a_skipped_duplicate_is_never_a_fallback():
    texts = {"custombosses/a/imp.yml": "a: b: c", "custombosses/b/imp.yml": ""}
    assert Content.from_texts(texts).boss("imp") is None


def test_items_that_differ_in_case_are_two_and_a_third_spelling_is_neither():
    content = Content.from_texts(
        {
            "customitems/Fang.yml": "",
            "customitems/fang.yml": "",
            GOLEM: "uniqueLootList: [Fang, FANG]",
        }
    )
    assert [it.item for it in content.boss("golem").unique_loot_list] == ["Fang.yml"]


def test_an_accent_matches_however_the_file_system_stores_it():
    assert Content.from_texts({"custombosses/ge\u0301ant.yml": ""}).boss("g\xe9ant.yml")
