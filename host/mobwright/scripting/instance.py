"""A running power: one power file on one phase of one boss, with its tasks and overrides."""

import abc
import contextlib
import functools
from collections.abc import Callable, Iterator
from typing import Any

from mobwright._core import RandomStream
from mobwright.game import Game
from mobwright.game.clock import Timer
from mobwright.model.definitions.powers import LuaPower, ScriptPower
from mobwright.model.limits import RefusedError
from mobwright.model.rules.triggers import Occasion, Trigger
from mobwright.model.rules.work import MARK
from mobwright.model.world.entities import Elite, Living
from mobwright.model.world.statuses import Modifier, Stat, Status
from mobwright.scripting.budgets import BossGroup, PowerAccount, ShowAccount, TickBudget
from mobwright.scripting.onlooker import Onlooker


class Instance(abc.ABC):
    afterlife_ticks = 200
    """How long the tasks that a power starts at its boss's death may go on."""
    max_warnings = 256
    """How many are logged, by all the instances that share one set of `warnings`."""

    def __init__(
        self,
        game: Game,
        elite: Elite,
        power: LuaPower | ScriptPower,
        budget: TickBudget,
        warnings: set[str],
    ) -> None:
        self.game = game
        self.elite = elite
        self.file = power.file
        self.budget = budget
        self.ledger = budget.ledger
        payer = self.ledger.payer
        self.account = (
            payer if isinstance(payer, PowerAccount) else PowerAccount(power, BossGroup())
        )
        """The account that is charged for this power's work."""
        self.account.closers[self.close] = None
        self.priority = 0
        self.triggers: frozenset[Trigger] = frozenset()
        self.started_tick = game.clock.tick
        self.closed = False
        self.name = f"{power.file} on {elite.id}/{elite.body_count}"
        self.random = game.clock.new_random(self.name)
        self.cosmetic_random = game.clock.new_random(f"{self.name}: cosmetics")
        """A separate stream, so that turning cosmetics off changes no other random draw."""
        self.onlooker: Onlooker | None = None
        self.notes: dict[str, Any] = {}
        """What the host's routines keep for this instance, by the routine's name."""
        self._warnings = warnings
        self._tasks: dict[int, Timer] = {}
        self._tasks_made = 0
        self._overrides: dict[tuple[Living, str], None] = {}
        self._closers: list[Callable[[], object]] = []

    @abc.abstractmethod
    def run(self, occasion: Occasion) -> None:
        """Runs the power for an occasion, whose trigger is one of `triggers`."""

    def warn(self, problem: str, hint: Callable[[], str] = str) -> bool:
        """Logs a mistake that does not stop the power, once. Returns whether this call did."""
        message, warnings = f"{self.file}: {problem}", self._warnings
        if is_news := message not in warnings and len(warnings) < self.max_warnings:
            warnings.add(message)
            self.game.display.log(message + hint(), "warning")
        return is_news

    @functools.cached_property
    def sketching_random(self) -> RandomStream:
        return self.game.clock.new_random(f"{self.name}: sketches")

    def showing(self) -> contextlib.AbstractContextManager[None]:
        """Charges the work inside to the cosmetics account. Work past a limit is dropped."""
        return self._paid_by(self.account.group.shows)

    def sketching(self) -> contextlib.AbstractContextManager[None]:
        """Likewise, for what is drawn for the onlooker."""
        return self._paid_by(self.account.group.sketches)

    @contextlib.contextmanager
    def _paid_by(self, account: ShowAccount) -> Iterator[None]:
        ledger = self.ledger
        account.top_up(self.game.clock.tick)
        outer, ledger.payer = ledger.payer, account
        try:
            yield
        except RefusedError:
            pass
        finally:
            ledger.payer = outer

    def is_scheduled(self, task: int) -> bool:
        return task in self._tasks

    @property
    def task_count(self) -> int:
        return len(self._tasks)

    def schedule(
        self, delay: int, action: Callable[[], object], interval: int | None = None
    ) -> int:
        """Starts a task that ends when this instance does, and returns its id."""
        self._tasks_made += 1
        task, clock = self._tasks_made, self.game.clock

        def run_once() -> None:
            del self._tasks[task]
            action()

        if self.closed:
            return task
        if interval is None:
            self._tasks[task] = clock.after(delay, run_once, self.elite)
        else:
            self._tasks[task] = clock.every(interval, action, self.elite, first=delay)
        return task

    def later(self, ticks: int, action: Callable[[], object]) -> None:
        """Runs `action` once, even if this instance has closed by then. A refusal drops it."""

        def attempt() -> None:
            with contextlib.suppress(RefusedError):
                action()

        self.game.clock.after(ticks, attempt, self.elite)

    def cancel(self, task: int) -> None:
        if timer := self._tasks.pop(task, None):
            timer.cancel()

    def override(self, entity: Living, stat: Stat, value: float, ticks: int = 0) -> None:
        """Holds a stat at a value, for so long or else until this instance closes."""
        name = f"{stat} by {self.name}"
        held = entity.statuses.get(name)
        held_off = held is not None and not held.status.modifiers[0].set_to
        if value and stat in (Stat.AI, Stat.AWARENESS) and held_off:
            self.game.statuses.clear(entity, name)
        elif not self.closed:
            modifiers = (Modifier(stat, set_to=value),)
            self.hold(entity, Status(name, ticks if ticks > 0 else None, 1, modifiers, shown=False))

    def hold(self, entity: Living, status: Status) -> None:
        """Applies a status that ends, at the latest, when this instance closes."""
        self.ledger.charge(MARK, len(self._overrides))
        self._overrides = {key: None for key in self._overrides if key[1] in key[0].statuses}
        self._overrides[entity, status.name] = None
        self.game.statuses.apply(entity, status, replace=True)

    def release_overrides(self) -> None:
        for entity, name in self._overrides:
            self.game.statuses.clear(entity, name)
        self._overrides.clear()

    def on_close(self, action: Callable[[], object]) -> None:
        self._closers.append(action)

    def cancel_tasks(self) -> None:
        for task in list(self._tasks):
            self.cancel(task)

    def outlive_boss(self) -> None:
        """Closes now, or later if the boss's death has started tasks."""
        if self._tasks:
            self.game.clock.after(self.afterlife_ticks, self.close)
        else:
            self.close()

    def close(self) -> None:
        self.closed = True
        self.account.closers.pop(self.close, None)
        self.cancel_tasks()
        self.release_overrides()
        while self._closers:
            self._closers.pop()()
