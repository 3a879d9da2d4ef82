from collections.abc import Iterator

from mobwright.hosting.commands import Leaf
from scripts.reference import bundled
from scripts.reference.markdown import code, table


def sections() -> Iterator[str]:
    yield "Chat commands"
    yield (
        "`<word>` is needed and `[word]` may be left out. Administrators hold each permission."
        " The `groups` of [`mobwright.yml`](settings.md#mobwrightyml) grant or deny any of them."
    )
    leaves = bundled.engine().commands.leaves
    for plugin in sorted({leaf.plugin for leaf in leaves}, key=lambda it: (it != "mobwright", it)):
        yield f"## {plugin}"
        rows = (_row(leaf) for leaf in leaves if leaf.plugin == plugin)
        yield table(("Command", "Job", "For", "Permission"), rows)


def _row(leaf: Leaf) -> tuple[str, ...]:
    command = leaf.command
    is_open = command.permission in (None, *bundled.engine().commands.open_permissions)
    who = ("Players" if is_open else "Administrators") + ("" if leaf.players_only else ", console")
    return code(leaf.usage), leaf.help, who, code(command.permission)
