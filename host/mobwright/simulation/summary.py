"""What a simulation found. `--format json` prints these records as they are."""

from collections.abc import Mapping

import attrs

from mobwright.model.rules.matches import Outcome


@attrs.frozen
class Estimate:
    """A mean and its 95% confidence interval. Each is None if too few runs had the figure."""

    mean: float | None
    low: float | None
    high: float | None


@attrs.frozen
class Spread:
    min: float
    p10: float
    median: float
    p90: float
    max: float


@attrs.frozen
class PlayerMeans:
    name: str
    level: int
    damage_dealt: float
    damage_taken: float
    deaths: float
    coins: float
    drops: float
    xp: Mapping[str, float]
    class_xp: Mapping[str, float]
    damage_by_source: Mapping[str, float]


@attrs.frozen
class BadRun:
    seed: int
    outcome: Outcome
    ticks: int
    deaths: int
    enemy_health_percent: int


@attrs.frozen
class Fault:
    """A script's or a plugin's, with the reason that it gave the first time."""

    place: str
    hook: str
    reason: str
    first_seed: int
    runs: int = 0


@attrs.frozen
class Summary:
    """A number that is no count of runs or ticks is a mean a run. Tables run from most to least."""

    runs: int
    outcomes: Mapping[str, int]
    total_ticks: int
    first_seed: int
    skill: str
    terrain: str
    measures: Mapping[str, Estimate]
    time_to_kill_spread: Spread | None
    players: tuple[PlayerMeans, ...]
    damage_taken_by_source: Mapping[str, float]
    deaths_by_cause: Mapping[str, float]
    loot: Mapping[str, float]
    worst_runs: tuple[BadRun, ...]
    script_faults: tuple[Fault, ...]
    plugin_faults: tuple[Fault, ...]
    unsupported: Mapping[str, int]
    """This and `notes` hold the number of runs that had each."""
    notes: Mapping[str, int]
