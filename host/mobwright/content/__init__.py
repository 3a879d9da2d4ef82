"""Reads a data folder into definitions and diagnostics. Nothing here writes, or runs a script."""

from mobwright.content.catalogue import Content

__all__ = ["Content"]
