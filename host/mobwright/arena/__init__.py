"""Fights with no server: a world, bots, and the result."""
