"""Plays every golden fight again and rewrites its file: `make golden`."""

from tests.golden.fights import FIGHTS, FOLDER, transcript

for old in FOLDER.glob("*.txt"):
    old.unlink()
for name in FIGHTS:
    (FOLDER / f"{name}.txt").write_text(transcript(name), encoding="utf-8", newline="\n")
