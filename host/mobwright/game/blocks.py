from typing import Protocol

from mobwright.model.world.geometry import Location, Vec


class Blocks(Protocol):
    """The terrain and the sky. A location stands for its block; materials are in upper case."""

    def material(self, at: Location) -> str: ...

    def is_solid(self, at: Location) -> bool: ...

    def is_temporary(self, at: Location) -> bool:
        """Whether it is waiting to give way to what was there before."""

    def highest_y(self, column: Location) -> int:
        """The height of the column's top solid block."""

    def first_solid(self, start: Location, path: Vec) -> float | None:
        """How far along `path`, from 0 to 1, the first solid block begins; None if it is clear."""

    def place(self, at: Location, material: str, ticks: int = 0, *, conjured: bool = False) -> None:
        """With `ticks` it drops and pays nothing, and what was there comes back after so long.

        A lasting block counts as natural unless it is `conjured`, as those of powers are.
        """

    def time_of_day(self, world: str) -> int:
        """From 0 to 23,999."""

    def set_time_of_day(self, world: str, time: int) -> None: ...

    def weather(self, world: str) -> str:
        """CLEAR, RAIN or THUNDER: as it was last set, or as the driver last told."""

    def set_weather(self, world: str, weather: str, ticks: int) -> None: ...
