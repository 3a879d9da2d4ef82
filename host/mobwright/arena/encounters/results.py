"""What came of a fight, added up from its effects."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, Self

import attrs

from mobwright.arena.bots.proficiency import DEFAULT_LEVEL
from mobwright.model.items.items import Item
from mobwright.model.protocol.effects import (
    CoinsGained,
    Damaged,
    Died,
    Effect,
    ItemGranted,
    PluginFault,
    ScriptFault,
    Unsupported,
    XpGained,
)
from mobwright.model.rules.matches import Outcome
from mobwright.model.world.entities import Elite

ELITE_SKILLS = "skills"
CLASSES = "classes"
GATHERING = "gathering"


@attrs.frozen
class PullBegan(Effect):
    """The party turns to the next group of a dungeon's bosses."""

    number: int
    count: int
    bosses: tuple[str, ...]
    """Their names."""
    entities: tuple[str, ...]

    @classmethod
    def of(cls, number: int, count: int, elites: Sequence[Elite]) -> Self:
        return cls(number, count, tuple(it.name for it in elites), tuple(it.id for it in elites))


@attrs.define
class PlayerResult:
    id: str
    name: str
    level: int
    damage_dealt: float = 0.0
    damage_taken: float = 0.0
    deaths: int = 0
    xp: Counter[str] = attrs.Factory(Counter)
    """By elite skill."""
    class_xp: Counter[str] = attrs.Factory(Counter)
    """By form."""
    coins: int = 0
    loot: list[Item] = attrs.Factory(list)
    times_unstuck: int = 0
    """How often the bot found no way to its target, and was set down beside it."""


@attrs.define
class Result:
    players: dict[str, PlayerResult] = attrs.Factory(dict)
    outcome: Outcome = Outcome.TIMEOUT
    terrain: Literal["world", "flat"] = "flat"
    skill: str = DEFAULT_LEVEL
    """The bots' own, as in `novice and expert` if they differ; or `idle`."""
    ticks: int = 0
    phase: int = 1
    phases: int = 1
    pulls: int = 0
    """How many a dungeon has; 0 for any other target."""
    pulls_cleared: int = 0
    pulls_skipped: int = 0
    script_faults: list[ScriptFault] = attrs.Factory(list)
    """Each fault once, however many bosses had it."""
    plugin_faults: list[PluginFault] = attrs.Factory(list)
    unsupported: Counter[str] = attrs.Factory(Counter)
    notes: list[str] = attrs.Factory(list)

    def count(self, effect: Effect) -> None:
        players = self.players
        match effect:
            case Damaged(victim, amount, attacker=attacker):
                if victim in players:
                    players[victim].damage_taken += amount
                elif attacker in players:
                    players[attacker].damage_dealt += amount
            case Died(victim) if victim in players:
                players[victim].deaths += 1
            case XpGained(player, track, skill, amount) if (
                track == ELITE_SKILLS and player in players
            ):
                players[player].xp[str(skill)] += amount
            case XpGained(player, track, form, amount) if track == CLASSES and player in players:
                players[player].class_xp[str(form)] += amount
            case CoinsGained(player, amount) if player in players:
                players[player].coins += amount
            case ItemGranted(player, item) if player in players:
                players[player].loot.append(item)
            case ScriptFault() if effect not in self.script_faults:
                self.script_faults.append(effect)
            case PluginFault():
                self.plugin_faults.append(effect)
            case Unsupported(what):
                self.unsupported[what] += 1
