"""The length of a tick, and the limits that keep one boss or file from taking the host down."""

import math

MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_FILES = 50_000
MAX_NESTING = 64
MAX_NODES = 200_000

MAX_LEVEL = 10_000
MAX_AMOUNT = 1e150
MAX_COORDINATE = 30_000_000.0
MAX_SPEED = 100.0

MAX_LIVING_SUMMONS = 256
MAX_TIMERS = 16_384
MAX_PROJECTILES = 4_096
MAX_NESTED_EVENTS = 32
MAX_SCRIPT_CALL_DEPTH = 32
MAX_CELLS_PER_ZONE = 2_000_000
MAX_POINTS_PER_ZONE = 250_000
MAX_MARKS = 4_096
MAX_MARK_LENGTH = 256

MAX_ACTIONS_PER_TICK = 20_000
MAX_CELLS_PER_TICK = 4_000_000
MAX_BLOCKS_PER_TICK = 20_000
MAX_MESSAGES_PER_TICK = 1_000
MAX_PARTICLES_PER_TICK = 100_000
TICKS_PER_SECOND = 20


class RefusedError(ValueError):
    """The game will not do what it was asked. Nothing has changed."""


class LimitError(RefusedError):
    """A request is past one of the limits; the message names it."""


def check_mark(name: str) -> None:
    """Refuses a tag or a cooldown's key that is too long to keep thousands of."""
    if len(name) > MAX_MARK_LENGTH:
        raise LimitError(f"past the limit of {MAX_MARK_LENGTH} characters for a tag or a key")


def finite(name: str, value: float) -> float:
    """Returns `value`, or refuses NaN and infinity, so that neither reaches the game state."""
    if not math.isfinite(value):
        raise RefusedError(f"{name} must be a finite number, not {value}")
    return value
