import inspect
from collections.abc import Iterator

from mobwright import game
from scripts.reference.markdown import code, table
from scripts.reference.python_names import annotation, signature


def sections() -> Iterator[str]:
    yield "Game"
    yield inspect.getdoc(game) or ""
    for name, member in vars(game.Game).items():
        if isinstance(member, property):
            facet = inspect.get_annotations(member.fget)["return"]
            yield f"## game.{name}"
            yield inspect.getdoc(facet) or ""
            yield table(("Member", "Meaning"), _members(facet))


def _members(facet: type) -> Iterator[tuple[str, str]]:
    for name, member in vars(facet).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property):
            result = annotation(inspect.get_annotations(member.fget)["return"])
            yield code(f"{name}: {result}"), member.__doc__ or ""
        else:
            yield code(signature(name, member)), member.__doc__ or ""
