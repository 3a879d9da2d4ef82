"""The host work that powers cause: its prices, and who pays for it.

A unit is about a microsecond of processor time on the machine where the prices were measured.
Work is counted and never timed, so that a seed replays.
"""

import math
from collections import defaultdict
from collections.abc import Hashable

import attrs

from mobwright.model.limits import LimitError
from mobwright.model.world.entities import Elite, Entity, Player, Projectile


@attrs.frozen(eq=False)
class Work:
    topic: str
    """What a fault calls it."""
    units: float


LUA_INSTRUCTION = Work("Lua instructions", 0.02)
LUA_RUN = Work("hooks and tasks", 6)
LUA_START = Work("starting on summons", 120)
SOURCE_BYTE = Work("starting on summons", 0.03)
API_CALL = Work("API calls", 2.5)
VALUE_PASSED = Work("API calls", 0.8)
VALUE_RETURNED = Work("API calls", 4)
REFUSAL = Work("refused calls", 10)
ACTION = Work("actions", 3)
TIMER = Work("timers", 2)
MARK = Work("cooldowns and overrides", 0.05)
MESSAGE = Work("messages", 3)
BLOCK = Work("blocks", 7)
CONDITION = Work("conditions", 2)
SIGHT_LINE_BLOCK = Work("lines of sight", 2)
ENTITY_SEARCHED = Work("searches for entities", 0.3)
ZONE_SHAPE = Work("zones", 12)
ZONE_TEST = Work("zones", 1)
SPEC_FIELD = Work("zones and targets", 5)
GRID_ROW = Work("zones", 1.2)
ZONE_POINT = Work("zones", 1)
SHOW = Work("particles", 12)
PARTICLE_PLACE = Work("particles", 1)
DAMAGE_TRIED = Work("damage", 7)
DAMAGE_DEALT = Work("damage", 15)
STATUS = Work("statuses", 8)
SPAWN = Work("spawning", 25)
ELITE_SPAWN = Work("spawning", 70)
THROWN_BLOCK = Work("throwing mobs", 40)
FLIGHT = Work("projectiles in flight", 8)
ENTITY_PASSED = Work("projectiles in flight", 0.06)
ENTITY_NEAR_SHOT = Work("projectiles in flight", 2)
FLIGHT_BLOCK = Work("projectiles in flight", 1.5)


class Account:
    for_show = False
    """What it cannot afford is dropped, and costs it nothing."""

    def __init__(self) -> None:
        self.units = 0.0
        """Spent in this tick."""
        self.ceiling = math.inf
        self.by_work: defaultdict[Work, float] = defaultdict(float)
        self.grids: dict[Hashable, None] = {}
        """The zones' grids that it has paid for of late, oldest first."""

    @property
    def overdrawn(self) -> bool:
        """No more work is to be done for it."""
        return self.units > self.ceiling


class Ledger:
    """Work is charged to the `payer` of the moment. With none, as for players, it is free."""

    def __init__(self) -> None:
        self.payer: Account | None = None
        self.total = 0.0
        """All the units ever charged."""
        self.charged: dict[Account, None] = {}
        """Those that have spent anything in this tick."""
        self.shots: dict[Entity, Account] = {}
        """Who pays for each projectile's flight, and for what it does on arrival."""

    def charge(self, work: Work, count: float = 1) -> None:
        if payer := self.payer:
            if not payer.units:
                self.charged[payer] = None
            units = work.units * count
            self.total += units
            payer.units += units
            payer.by_work[work] += units

    def prepay(self, work: Work, count: float = 1) -> None:
        """Charges for work that is still to be done, and refuses it if that overdraws the payer."""
        if payer := self.payer:
            affordable = payer.units + work.units * count <= payer.ceiling
            if affordable or not payer.for_show:
                self.charge(work, count)
            if not affordable:
                raise LimitError("past the budget of work")

    def admit(self, entity: Entity) -> None:
        self.charge(ELITE_SPAWN if isinstance(entity, Elite) else SPAWN)
        if self.payer and isinstance(entity, Projectile) and not isinstance(entity.owner, Player):
            self.shots[entity] = self.payer
