"""One run of a simulation: the encounter that `mobwright run` plays, and what is kept of it."""

from collections.abc import Callable, Iterable, Mapping

import attrs

from mobwright.arena.encounters.encounter import Encounter
from mobwright.arena.encounters.plan import Plan
from mobwright.arena.encounters.results import PlayerResult, PullBegan, Result
from mobwright.content import Content
from mobwright.game import Game
from mobwright.model.protocol.effects import Effect, EliteSpawned, MatchChanged, SummonMissed
from mobwright.model.rules.matches import Outcome
from mobwright.model.world.entities import Elite, Living
from mobwright.simulation.sources import SimulationLedger

SAMPLE_TICKS = 20


@attrs.frozen
class Job:
    """All that a run depends on, but for its seed. It can be sent to another machine."""

    content: Content
    plan: Plan
    enable: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()

    def encounter(self, seed: int, *listeners: object) -> Encounter:
        return Encounter.hosted(
            self.content,
            self.plan,
            seed,
            enable=self.enable,
            disable=self.disable,
            plugins=listeners,
        )


@attrs.frozen
class Run:
    seed: int
    result: Result
    dealt: Mapping[tuple[str, str], float]
    """These three are those of a `SimulationLedger`."""
    taken: Mapping[str, float]
    deaths: Mapping[str, int]
    party_health: bytes
    """In percent: every `SAMPLE_TICKS` from tick 0, and last at the end."""
    enemy_health: bytes
    bosses: frozenset[str] = frozenset()
    """The id of each that had a body."""
    missed_summons: frozenset[tuple[str, str]] = frozenset()
    """Each Lua file that asked for a boss which is not there, with the name that it gave."""

    @property
    def won(self) -> bool:
        return self.result.outcome is Outcome.VICTORY

    @property
    def players(self) -> Iterable[PlayerResult]:
        return self.result.players.values()


class Enemies:
    """The bosses that must die, without what they summon. Each pull is an equal part of them."""

    def __init__(self, game: Game) -> None:
        self.present: list[Elite] = []
        self.pull, self._pulls = 1, 1
        self._world = game.world

    def notice(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            if isinstance(effect, PullBegan):
                self.pull, self._pulls = effect.number, effect.count
                elites = map(self._world.entity, effect.entities)
                self.present = [it for it in elites if isinstance(it, Elite)]
            elif isinstance(effect, EliteSpawned) and effect.summoner is None:
                elite = self._world.entity(effect.entity)
                if isinstance(elite, Elite) and elite not in self.present:
                    self.present.append(elite)

    @property
    def share_left(self) -> float:
        return (self._pulls - self.pull + _health_share(self.present)) / self._pulls


def play_run(job: Job, seed: int, stopped: Callable[[], bool] = bool) -> Run | None:
    """None if it was `stopped` before its end. Raises as `Encounter` does."""
    ledger = SimulationLedger()
    encounter = job.encounter(seed, ledger)
    game, result = encounter.host.game, encounter.result
    enemies, party_health, enemy_health = Enemies(game), bytearray([100]), bytearray([100])
    party_share, over, bosses, missed = 1.0, False, set[str](), set[tuple[str, str]]()
    for tick, effects in encounter.steps():
        if effects and not over:
            enemies.notice(effects)
            # Noted from the effects, because a Lua power may work out a boss's name as it runs.
            bosses.update(it.boss for it in effects if isinstance(it, EliteSpawned))
            missed.update((it.file, it.boss) for it in effects if isinstance(it, SummonMissed))
            # The end of a dungeon heals the party, which says nothing of the fight.
            over = any(isinstance(it, MatchChanged) and it.outcome for it in effects)
            party_share = party_share if over else _health_share(game.world.players())
        if tick >= len(party_health) * SAMPLE_TICKS:
            if stopped():
                return None
            party_health.append(round(100 * party_share))
            enemy_health.append(round(100 * enemies.share_left))
    party_health.append(0 if result.outcome is Outcome.DEFEAT else round(100 * party_share))
    enemy_health.append(0 if result.outcome is Outcome.VICTORY else round(100 * enemies.share_left))
    tallies = dict(ledger.dealt), dict(ledger.taken), dict(ledger.deaths)
    healths = bytes(party_health), bytes(enemy_health)
    return Run(seed, result, *tallies, *healths, frozenset(bosses), frozenset(missed))


def _health_share(side: Iterable[Living]) -> float:
    health = most = 0.0
    for each in side:
        health, most = health + each.health, most + each.max_health
    return health / most if most else 1.0
