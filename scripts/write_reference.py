"""Rewrites docs/reference/ from the code: `make docs`. A test fails when a page is out of date."""

from pathlib import Path

from scripts.reference import chat_commands, cli, frames, game, hooks, lua, names, settings

FOLDER = Path(__file__).resolve().parents[1] / "docs/reference"
PAGES = {
    "chat-commands.md": chat_commands.sections,
    "cli.md": cli.sections,
    "frames.md": frames.sections,
    "game.md": game.sections,
    "hooks.md": hooks.sections,
    "lua.md": lua.sections,
    "python.md": names.sections,
    "settings.md": settings.sections,
}
"""For each page, a function that yields its title and then its blocks of Markdown."""


def page(name: str) -> str:
    title, *blocks = PAGES[name]()
    return (
        "\n\n".join((f"# {title}", "`make docs` writes this page from the code.", *blocks)) + "\n"
    )


if __name__ == "__main__":
    for name in PAGES:
        (FOLDER / name).write_text(page(name), encoding="utf-8")
