"""The running powers of every boss, as the engine calls them."""

import operator
from collections.abc import Sequence

from mobwright.game import Game
from mobwright.model.definitions.powers import LuaPower, PowerDefinition, ScriptPower
from mobwright.model.entities import Elite
from mobwright.model.settings import HostSettings
from mobwright.model.triggers import Occasion, Trigger
from mobwright.scripting.allowance import Allowance
from mobwright.scripting.instance import Instance
from mobwright.scripting.lua.power import LuaFiles

_TICK = Occasion(Trigger.TICK)


class Powers:
    def __init__(self, game: Game, settings: HostSettings) -> None:
        self._game = game
        self._lua = LuaFiles(game, settings)
        self._instances: dict[Elite, list[Instance]] = {}
        self._ticking: dict[Elite, None] = {}

    def attach(self, elite: Elite, powers: Sequence[PowerDefinition]) -> None:
        allowance, instances = Allowance(self._game.clock), list[Instance]()
        for power in powers:
            if not isinstance(power, LuaPower):
                self._game.display.unsupported(unplayable(power))
            elif instance := self._lua.start(power, elite, allowance):
                instances.append(instance)
        if instances:
            self._instances[elite] = sorted(instances, key=operator.attrgetter("priority"))
        if any(Trigger.TICK in instance.triggers for instance in instances):
            self._ticking[elite] = None

    def detach(self, elite: Elite) -> None:
        self._ticking.pop(elite, None)
        for instance in self._instances.pop(elite, ()):
            if elite.dead:
                instance.outlive_boss()
            else:
                instance.close()

    def fire(self, elite: Elite, occasion: Occasion) -> None:
        instances, event = self._instances.get(elite, ()), occasion.event
        for instance in instances if occasion.trigger is Trigger.DEATH else ():
            instance.cancel_tasks()
        for instance in instances:
            if occasion.trigger in instance.triggers and not instance.closed:
                instance.run(occasion)
                if event and event.cancelled:
                    event.cancelled_by = instance.file
                    return

    def tick(self) -> None:
        now = self._game.clock.tick
        for elite in list(self._ticking):
            for instance in self._instances.get(elite, ()):
                ticks = Trigger.TICK in instance.triggers and now > instance.started_tick
                if ticks and elite.alive and not instance.closed:
                    instance.run(_TICK)


def unplayable(power: PowerDefinition) -> str:
    """What a power that is not Lua is counted as under `unsupported`."""
    if isinstance(power, ScriptPower):
        return "eliteScript"
    return f"power.{power.id.rpartition('.')[0]}"
