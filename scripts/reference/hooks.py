import sys
from collections.abc import Callable, Iterator
from types import ModuleType

from mobwright import hookspecs
from mobwright.hosting.discovery import bundled_names, installed_plugins
from scripts.reference.markdown import code, table
from scripts.reference.python_names import own_doc, signature


def specs(module: ModuleType) -> dict[str, Callable[..., object]]:
    marked = f"{hookspecs.PROJECT}_spec"
    return {name: spec for name, spec in vars(module).items() if hasattr(spec, marked)}


def modules() -> dict[str, ModuleType]:
    """By title: the host's own, and then those in which bundled plugins declare theirs."""
    found = {it.__name__.rpartition(".")[2].title(): it for it in hookspecs.MODULES}
    for plugin in (it for it in installed_plugins() if it.name in bundled_names()):
        for spec in getattr(plugin.entry_point.load(), "hookspecs", ()):
            found[f"Declared by `{plugin.name}`"] = sys.modules[spec.__module__]
    return found


def sections() -> Iterator[str]:
    yield "Hooks"
    yield "[Writing a plugin](../plugins.md) is the guide. A hook acts through [`Game`](game.md)."
    yield own_doc(hookspecs)
    for title, module in modules().items():
        yield f"## {title}"
        yield own_doc(module)
        rows = ((code(signature(name, it)), it.__doc__ or "") for name, it in specs(module).items())
        yield table(("Hook", "Meaning"), rows)
