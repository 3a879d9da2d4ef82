import inspect
from collections.abc import Iterator

from mobwright import game
from scripts.reference.markdown import code, table
from scripts.reference.python_names import own_doc, result, signature


def facets() -> dict[str, type]:
    getters = {name: it.fget for name, it in vars(game.Game).items() if isinstance(it, property)}
    return {name: inspect.get_annotations(getter)["return"] for name, getter in getters.items()}


def sections() -> Iterator[str]:
    yield "Game"
    yield own_doc(game)
    for name, facet in facets().items():
        yield f"## game.{name}"
        yield own_doc(facet)
        yield table(("Member", "Meaning"), _members(facet))


def _members(facet: type) -> Iterator[tuple[str, str]]:
    for name, member in vars(facet).items():
        if name.startswith("_"):
            continue
        if isinstance(member, property):
            yield code(f"{name}: {result(member.fget)}"), member.__doc__ or ""
        else:
            yield code(signature(name, member)), member.__doc__ or ""
