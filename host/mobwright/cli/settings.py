"""`mobwright settings`."""

from typing import Annotated

import typer

from mobwright.cli.output import WRONG_USAGE, fail
from mobwright.model.diagnostics import suggestion
from mobwright.runtime import default_settings


def settings(
    name: Annotated[
        str | None, typer.Argument(help="A settings file, such as skills.yml. Default: list them.")
    ] = None,
) -> None:
    """Print a settings file with every key that Mobwright reads, its default and its meaning."""
    texts = default_settings()
    if name is None:
        print(*texts, sep="\n")
        return
    wanted = name.lower().removesuffix(".yml")
    for file, text in texts.items():
        if file.lower().removesuffix(".yml") == wanted:
            print(text, end="")
            return
    hint = suggestion(name, texts) or f"; those that are read are {', '.join(texts)}"
    fail(f"there is no settings file {name!r}{hint}", WRONG_USAGE)
