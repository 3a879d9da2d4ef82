"""Fights with no server: a flat floor, bots, and the result."""
