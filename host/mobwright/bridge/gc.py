"""Keeps Python's collector of cycles from lengthening a server's ticks."""

import gc

_YOUNG_OBJECTS = 50_000
"""A busy tick holds thousands of objects at once. By the default of 700 they would count as old,
and set off a full collection every second or so."""


def settle() -> None:
    """For when a run has been set up. What is alive now is not looked at again until the next."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
