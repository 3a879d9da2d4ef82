"""The Rust core: the only implementation of the formulas and of randomness."""

from mobwright._core._native import *  # noqa: F403
