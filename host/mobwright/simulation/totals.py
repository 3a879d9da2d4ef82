"""Adds up runs. Memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import attrs

from mobwright.arena.encounters.results import PlayerResult
from mobwright.model.items.items import Item
from mobwright.model.limits import TICKS_PER_SECOND
from mobwright.model.rules.matches import Outcome
from mobwright.model.text import spoken
from mobwright.simulation.estimates import Mean, quantile, wilson
from mobwright.simulation.measures import MEASURES
from mobwright.simulation.runs import Run
from mobwright.simulation.summary import BadRun, Estimate, Fault, PlayerMeans, Spread, Summary

_WORST_RUNS = 5
_OUTCOMES = (Outcome.VICTORY, Outcome.DEFEAT, Outcome.TIMEOUT)
_SPREAD = (0, 0.1, 0.5, 0.9, 1)


class Sums(defaultdict[str, float]):
    def __init__(self) -> None:
        super().__init__(float)

    def add(self, amounts: Mapping[str, float]) -> None:
        for name, amount in amounts.items():
            self[name] += amount

    def means(self, runs: int) -> dict[str, float]:
        ranked = sorted(self.items(), key=lambda pair: (-pair[1], pair[0]))
        return {name: amount / runs for name, amount in ranked if amount}


class PlayerTotals:
    def __init__(self, level: int) -> None:
        self.by_source = Sums()
        self._level = level
        self._figures, self._xp, self._class_xp = Sums(), Sums(), Sums()

    def add(self, player: PlayerResult) -> None:
        for field in ("damage_dealt", "damage_taken", "deaths", "coins"):
            self._figures[field] += getattr(player, field)
        self._figures["drops"] += len(player.loot)
        self._xp.add(player.xp)
        self._class_xp.add(player.class_xp)

    def means(self, name: str, runs: int) -> PlayerMeans:
        return PlayerMeans(
            name=name,
            level=self._level,
            xp=self._xp.means(runs),
            class_xp=self._class_xp.means(runs),
            damage_by_source=self.by_source.means(runs),
            **{field: total / runs for field, total in self._figures.items()},
        )


class HealthOverTime:
    """How many runs had each percentage at each sample. One that is over keeps its last."""

    def __init__(self) -> None:
        self._during: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._ended: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def add(self, samples: bytes) -> None:
        for place, percent in enumerate(samples[:-1]):
            self._during[place][percent] += 1
        self._ended[len(samples) - 1][samples[-1]] += 1

    def quantiles(self, share: float) -> list[int]:
        over, curve = Counter[int](), []
        for place in range(max(self._ended) + 1):
            over.update(self._ended.get(place, ()))
            curve.append(quantile(over + self._during.get(place, Counter()), share))
        return curve


class Faults:
    def __init__(self) -> None:
        self.found: dict[tuple[str, str], Fault] = {}

    def add(self, seed: int, faults: Iterable[tuple[str, str, str]]) -> None:
        """Those of one run, each as its place, its hook and its reason."""
        reasons: dict[tuple[str, str], str] = {}
        for place, hook, reason in faults:
            reasons.setdefault((place, hook), reason)
        for key, reason in reasons.items():
            known = self.found.get(key) or Fault(*key, reason, seed)
            self.found[key] = attrs.evolve(known, runs=known.runs + 1)


class Totals:
    """Sums of floats depend on their order, so runs must be added in the order of their seeds."""

    def __init__(self, first_seed: int) -> None:
        self.runs = 0
        self.lengths = {outcome: Counter[int]() for outcome in _OUTCOMES}
        """How many runs took each number of ticks."""
        self.death_counts = Counter[int]()
        """How many runs had each number of deaths."""
        self.party_health, self.enemy_health = HealthOverTime(), HealthOverTime()
        self.bosses: set[str] = set()
        """This and the next are those of all of the runs."""
        self.missed_summons: set[tuple[str, str]] = set()
        self._first_seed = first_seed
        self._terrain = self._skill = ""
        self._means = {name: Mean() for name in MEASURES}
        self._players: dict[str, PlayerTotals] = {}
        self._taken, self._deaths, self._loot = Sums(), Sums(), Sums()
        self._worst: list[BadRun] = []
        self._script_faults, self._plugin_faults = Faults(), Faults()
        self._unsupported, self._notes = Counter[str](), Counter[str]()

    def add(self, run: Run) -> None:
        result, deaths = run.result, sum(player.deaths for player in run.players)
        self.runs += 1
        self._terrain, self._skill = result.terrain, result.skill
        self.lengths[result.outcome][result.ticks] += 1
        self.death_counts[deaths] += 1
        self.party_health.add(run.party_health)
        self.enemy_health.add(run.enemy_health)
        for name, measure in MEASURES.items():
            if (value := measure.of(run)) is not None:
                self._means[name].add(value)
        self.bosses |= run.bosses
        self.missed_summons |= run.missed_summons
        self._add_players(run)
        self._taken.add(run.taken)
        self._deaths.add(run.deaths)
        bad = BadRun(run.seed, result.outcome, result.ticks, deaths, run.enemy_health[-1])
        self._worst = sorted([*self._worst, bad], key=_worst_first)[:_WORST_RUNS]
        scripts, plugins = result.script_faults, result.plugin_faults
        self._script_faults.add(run.seed, ((it.place, it.hook, it.reason) for it in scripts))
        self._plugin_faults.add(run.seed, ((it.plugin, it.hook, it.error) for it in plugins))
        self._unsupported.update(result.unsupported.keys())
        self._notes.update(set(result.notes))

    def _add_players(self, run: Run) -> None:
        for player in run.players:
            if player.name not in self._players:
                self._players[player.name] = PlayerTotals(player.level)
            self._players[player.name].add(player)
            for item in player.loot:
                self._loot[_kind_of(item)] += 1
        for (name, source), amount in run.dealt.items():
            self._players[name].by_source[source] += amount

    def summary(self) -> Summary:
        """There must be a run."""
        runs, won = self.runs, self.lengths[Outcome.VICTORY]
        measures = {name: _estimate(mean) for name, mean in self._means.items()}
        measures["win_rate"] = Estimate(won.total() / runs, *wilson(won.total(), runs))
        spread = (quantile(won, share) / TICKS_PER_SECOND for share in _SPREAD)
        return Summary(
            runs=runs,
            outcomes={outcome.value: it.total() for outcome, it in self.lengths.items()},
            total_ticks=sum(ticks * n for it in self.lengths.values() for ticks, n in it.items()),
            first_seed=self._first_seed,
            skill=self._skill,
            terrain=self._terrain,
            measures=measures,
            time_to_kill_spread=Spread(*spread) if won else None,
            players=tuple(totals.means(name, runs) for name, totals in self._players.items()),
            damage_taken_by_source=self._taken.means(runs),
            deaths_by_cause=self._deaths.means(runs),
            loot=self._loot.means(runs),
            worst_runs=tuple(self._worst),
            script_faults=tuple(self._script_faults.found.values()),
            plugin_faults=tuple(self._plugin_faults.found.values()),
            unsupported=dict(sorted(self._unsupported.items())),
            notes=dict(sorted(self._notes.items())),
        )


def _estimate(mean: Mean) -> Estimate:
    """No measure can be negative, so no interval is."""
    if interval := mean.interval():
        return Estimate(mean.value, max(interval[0], 0.0), interval[1])
    return Estimate(mean.value if mean.count else None, None, None)


def _worst_first(run: BadRun) -> tuple[int, ...]:
    won = run.outcome is Outcome.VICTORY
    return won, -run.enemy_health_percent, -run.deaths, -run.ticks if won else run.ticks, run.seed


def _kind_of(item: Item) -> str:
    """A random item's name and material are too many to tell apart."""
    if item.file:
        return item.file.removesuffix(".yml")
    return "a random item" if item.level is not None else spoken(item.material)
