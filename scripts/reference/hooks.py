from collections.abc import Callable, Iterator
from types import ModuleType

from mobwright import hookspecs
from scripts.reference.markdown import code, table
from scripts.reference.python_names import own_doc, signature


def specs(module: ModuleType) -> dict[str, Callable[..., object]]:
    marked = f"{hookspecs.PROJECT}_spec"
    return {name: spec for name, spec in vars(module).items() if hasattr(spec, marked)}


def sections() -> Iterator[str]:
    yield "Hooks"
    yield "[Writing a plugin](../plugins.md) is the guide. A hook acts through [`Game`](game.md)."
    yield own_doc(hookspecs)
    for module in hookspecs.MODULES:
        yield f"## {module.__name__.rpartition('.')[2].title()}"
        yield own_doc(module)
        rows = ((code(signature(name, it)), it.__doc__ or "") for name, it in specs(module).items())
        yield table(("Hook", "Meaning"), rows)
