"""`Cue`: an action that has been started, with all that is needed to perform it."""

from collections.abc import Callable, Sequence

import attrs

from mobwright.game import Game
from mobwright.model.rules.triggers import Occasion
from mobwright.model.rules.work import ZONE_POINT
from mobwright.model.text import fill_placeholders
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.elitescript.calls import CallChain
from mobwright.scripting.elitescript.conditions import ConditionCheck
from mobwright.scripting.elitescript.scope import Scope
from mobwright.scripting.elitescript.specs import Action, Real, Script, Whole
from mobwright.scripting.instance import Instance


@attrs.define(eq=False)
class Run:
    """One run of one script."""

    script: Script
    chain: CallChain
    direct_target: Living | None = None
    occasion: Occasion | None = None
    """Only for the script that got the event, and only until its actions have been started."""
    landing: Location | None = None
    caller: Scope | None = None


@attrs.define(eq=False)
class Cue:
    power: Instance
    run: Run
    action: Action
    scope: Scope
    call_scripts: Callable[["Cue", Sequence[str], Location], None]
    """Runs scripts of the same file, with the place where something has landed."""

    @property
    def game(self) -> Game:
        return self.power.game

    def whole(self, figure: Whole) -> int:
        return figure.draw(self.scope.random)

    def real(self, figure: Real) -> float:
        return figure.draw(self.scope.random)

    def duration(self) -> int:
        return self.whole(self.action.duration)

    def entities(self) -> Sequence[Living]:
        entities, tests = self.scope.entities(self.action.target), self.action.conditions
        return ConditionCheck(tests, self.scope).kept_entities(entities) if tests else entities

    def players(self) -> list[Player]:
        return [entity for entity in self.entities() if isinstance(entity, Player)]

    def places(self, coverage: float = 1.0) -> Sequence[Location]:
        places = self.scope.locations(self.action.target, coverage=coverage)
        self.power.ledger.prepay(ZONE_POINT, len(places))
        tests = self.action.conditions
        return ConditionCheck(tests, self.scope).kept_places(places) if tests else places

    def vector(self, at: Location) -> Vec | None:
        relative = self.action.relative_vector
        return self.scope.vector(relative, at) if relative else self.action.v_value

    def filled(self, template: str, **more: str) -> str:
        """With its placeholders replaced, for a command."""
        if "$" not in template:
            return template
        boss, other = self.power.elite, self.run.direct_target
        player = other if isinstance(other, Player) else None
        values = {
            "playerName": player.name if player else "Unknown",
            "playerX": float(player.x) if player else 0.0,
            "playerY": float(player.y) if player else 0.0,
            "playerZ": float(player.z) if player else 0.0,
            "bossName": boss.name,
            "bossX": float(boss.x),
            "bossY": float(boss.y),
            "bossZ": float(boss.z),
            "bossLevel": boss.level,
            "bossWorldName": boss.world,
        }
        return fill_placeholders(template, values | more)

    def shown(self, template: str) -> str:
        """As `filled`, for players to read."""
        player = self.run.direct_target
        names = {"playerName": player.chat_name} if isinstance(player, Player) else {}
        return self.filled(template, **names)
