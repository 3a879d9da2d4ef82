"""The arena of which each trial gets a copy: a walled square, for some with pillars."""

from mobwright import BlockBox, Blueprint, ClassForm, Location

FLOOR_Y = 64
HALF_WIDTH = 20
WALL_HEIGHT = 6
START_DISTANCE = 8

_WALL, _TOP = HALF_WIDTH + 1, FLOOR_Y + WALL_HEIGHT - 1
_SQUARE = (
    BlockBox("STONE_BRICKS", (-_WALL, FLOOR_Y - 1, -_WALL), (_WALL, _TOP, _WALL)),
    BlockBox("AIR", (-HALF_WIDTH, FLOOR_Y, -HALF_WIDTH), (HALF_WIDTH, _TOP, HALF_WIDTH)),
)
_PILLARS = tuple(
    BlockBox("CHISELED_STONE_BRICKS", (x, FLOOR_Y, z), (x + 1, FLOOR_Y + 3, z + 1))
    for x in (-7, 6)
    for z in (-5, 4)
)
_WITH_COVER = ("sniper", "arbalist")
"""The forms whose instructors shoot from afar."""


def blueprint(form: ClassForm) -> Blueprint:
    return Blueprint("em_class_trial", rooms=_SQUARE + (_PILLARS if form.id in _WITH_COVER else ()))


def north(world: str) -> Location:
    """The instructor's place."""
    return Location(world, 0.5, FLOOR_Y, 0.5 - START_DISTANCE)


def south(world: str) -> Location:
    """The challenger's."""
    return Location(world, 0.5, FLOOR_Y, 0.5 + START_DISTANCE, yaw=180)
