"""The arena of which each trial gets a copy: a walled square, open to the sky."""

from mobwright import BlockBox, Blueprint, Location

FLOOR_Y = 64
HALF_WIDTH = 20
WALL_HEIGHT = 6
START_DISTANCE = 8

_WALL, _TOP = HALF_WIDTH + 1, FLOOR_Y + WALL_HEIGHT - 1
BLUEPRINT = Blueprint(
    "em_class_trial",
    rooms=(
        BlockBox("STONE_BRICKS", (-_WALL, FLOOR_Y - 1, -_WALL), (_WALL, _TOP, _WALL)),
        BlockBox("AIR", (-HALF_WIDTH, FLOOR_Y, -HALF_WIDTH), (HALF_WIDTH, _TOP, HALF_WIDTH)),
    ),
)


def north(world: str) -> Location:
    """The instructor's place."""
    return Location(world, 0.5, FLOOR_Y, 0.5 - START_DISTANCE)


def south(world: str) -> Location:
    """The challenger's."""
    return Location(world, 0.5, FLOOR_Y, 0.5 + START_DISTANCE, yaw=180)
