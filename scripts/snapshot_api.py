"""Rewrites the snapshots of the public API from the code: `make api-snapshot`.

tests/public_api.pyi holds the Python API, and tests/public_api.json everything else. A test fails
when the code breaks a promise of either file. It passes when the code offers more.
"""

import json
import sys
from pathlib import Path

from scripts.promises import Promise, bridge, json_output, lua, operating, stubs
from scripts.promises.compatibility import breaks

FILE = Path(__file__).resolve().parents[1] / "tests/public_api.json"
STUB = FILE.with_suffix(".pyi")
KINDS = {
    "bridge": bridge.promises,
    "chat": operating.chat_commands,
    "cli": operating.command_line,
    "json": json_output.promises,
    "lua": lua.promises,
    "settings": operating.settings_keys,
}


def promised() -> dict[str, dict[str, Promise]]:
    return json.loads(FILE.read_text(encoding="utf-8"))


def _text(snapshot: dict[str, dict[str, Promise]]) -> str:
    """One promise a line, for the sake of diffs."""
    sections = (
        f'"{kind}": {{\n'
        + ",\n".join(f"  {json.dumps(it)}: {json.dumps(promises[it])}" for it in sorted(promises))
        + "\n}"
        for kind, promises in snapshot.items()
    )
    return "{\n" + ",\n".join(sections) + "\n}\n"


def main() -> None:
    present = {kind: dict(read()) for kind, read in KINDS.items()}
    for kind, promises in promised().items():
        for broken in breaks(promises, present[kind]):
            print(f"This breaks a promise of {kind}: {broken}", file=sys.stderr)
    FILE.write_text(_text(present), encoding="utf-8")
    stub = stubs.present()
    for broken in stubs.breaks(STUB.read_text(encoding="utf-8"), stub):
        print(f"This breaks a promise of python: {broken}", file=sys.stderr)
    STUB.write_text(stub, encoding="utf-8")


if __name__ == "__main__":
    main()
