"""What Mobwright promises to those who build on it. Each module reads one kind from the code."""

from collections.abc import Iterator

Promise = str | list[str]
"""A text that must stay as it is, or the parameters of a call, written as in Python."""
Promises = Iterator[tuple[str, Promise]]
