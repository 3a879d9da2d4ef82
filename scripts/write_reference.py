"""Rewrites docs/reference/ from the code: `make docs`. A test fails when a page is out of date."""

from pathlib import Path

from scripts.reference import (
    chat_commands,
    cli,
    content_files,
    frames,
    lua,
    lua_zones,
    python,
    settings,
)

FOLDER = Path(__file__).resolve().parents[1] / "docs/reference"
PAGES = {
    "chat-commands.md": chat_commands.sections,
    "cli.md": cli.sections,
    "content-files.md": content_files.sections,
    "frames.md": frames.sections,
    "game.md": python.game_page,
    "hooks.md": python.hooks_page,
    "lua-zones.md": lua_zones.sections,
    "lua.md": lua.sections,
    "python.md": python.names_page,
    "settings.md": settings.sections,
}
"""For each page, a function that yields its title and then its blocks of Markdown."""


def page(name: str) -> str:
    title, *blocks = filter(None, PAGES[name]())
    return (
        "\n\n".join((f"# {title}", "`make docs` writes this page from the code.", *blocks)) + "\n"
    )


if __name__ == "__main__":
    for name in PAGES:
        (FOLDER / name).write_text(page(name), encoding="utf-8")
