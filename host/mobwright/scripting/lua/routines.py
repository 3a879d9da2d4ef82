"""Timers for the members of the Lua API that keep running after their call has returned."""

import math
from collections.abc import Callable

from mobwright.model.limits import RefusedError
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import StopError


def repeat(
    call: Call, step: Callable[[int], bool], *, interval: int = 1, ticks: float = math.inf
) -> None:
    """Runs `step` next tick and then at each `interval`, for as long as it returns true.

    It is given the ticks since this call, and stops after `ticks` of them or with the instance.
    No script is there to take a refusal, so one is reported and costs the rest of that step.
    """
    instance, clock = call.instance, call.game.clock
    started = clock.tick

    def run() -> None:
        age = clock.tick - started
        if age + interval > ticks:
            instance.cancel(task)
        try:
            if not step(age):
                instance.cancel(task)
        except (RefusedError, StopError) as refusal:
            instance.report_refusal(str(refusal), None)

    task = instance.schedule(1, run, interval)
