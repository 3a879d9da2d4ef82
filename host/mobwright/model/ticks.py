"""The game's unit of time."""

TICKS_PER_SECOND = 20
