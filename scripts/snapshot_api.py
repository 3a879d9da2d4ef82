"""Rewrites tests/public_api.json from the code: `make api-snapshot`.

A test fails when the code breaks a promise of that file. It passes when the code offers more.
"""

import json
import sys
from pathlib import Path

from scripts.promises import Promise, bridge, json_output, lua, operating, python
from scripts.promises.compatibility import breaks

FILE = Path(__file__).resolve().parents[1] / "tests/public_api.json"
KINDS = {
    "bridge": bridge.promises,
    "chat": operating.chat_commands,
    "cli": operating.command_line,
    "hooks": python.hook_promises,
    "json": json_output.promises,
    "lua": lua.promises,
    "python": python.promises,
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


if __name__ == "__main__":
    main()
