"""Testing bosses, powers and plugins. With pytest, ask for the `arena` fixture."""

from mobwright.testing.arena import Arena, Fighter

__all__ = ["Arena", "Fighter"]
