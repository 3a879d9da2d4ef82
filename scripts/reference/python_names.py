"""Annotations and signatures as their author would write them."""

import inspect
import re
from collections.abc import Callable

_MODULE_PATH = re.compile(r"\b(?:[a-z_]\w*\.)+(?=[A-Z])|~")


def annotation(hint: object) -> str:
    return _MODULE_PATH.sub("", hint if isinstance(hint, str) else inspect.formatannotation(hint))


def signature(name: str, function: Callable[..., object]) -> str:
    """Without `self`, and without a result of None."""
    text = re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", str(inspect.signature(function)))
    return name + annotation(re.sub(r"^\(self(, )?", "(", text)).removesuffix(" -> None")
