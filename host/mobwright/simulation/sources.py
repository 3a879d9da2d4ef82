"""Names the source of each piece of damage, such as a power or a mob's melee."""

from collections import defaultdict
from pathlib import PurePosixPath

from mobwright.hookspecs import hookimpl
from mobwright.model.rules.events import AttackKind, Damage, Hit
from mobwright.model.text import spoken
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Player

_MEANS = {
    Cause.ENTITY_ATTACK: "melee",
    Cause.ENTITY_EXPLOSION: "explosion",
    Cause.FIRE_TICK: "burning",
    Cause.FREEZE: "frost",
    Cause.CUSTOM: "other",
}
_OUTRIGHT = (Cause.ENTITY_ATTACK, Cause.CUSTOM)
"""The causes of a power's damage that say nothing of how it came."""


class SimulationLedger:
    """A plugin that only listens. It counts the damage that a `Result` does, by its source."""

    def __init__(self) -> None:
        self.dealt: defaultdict[tuple[str, str], float] = defaultdict(float)
        """By the player's name and the source."""
        self.taken: defaultdict[str, float] = defaultdict(float)
        self.deaths: defaultdict[str, int] = defaultdict(int)

    @hookimpl
    def after_damage(self, damage: Damage) -> None:
        if isinstance(damage.victim, Player):
            self.taken[source_of(damage)] += damage.amount
        elif isinstance(damage.attacker, Player):
            self.dealt[damage.attacker.name, _attack_of(damage)] += damage.amount

    @hookimpl
    def after_death(self, victim: Living, damage: Damage) -> None:
        if isinstance(victim, Player):
            self.deaths[source_of(damage)] += 1


def source_of(damage: Damage) -> str:
    """What hurt a player: a power's file, a mob's own attack, or a hazard."""
    means = _means(damage.cause)
    if damage.source:
        file = PurePosixPath(damage.source)
        power = file.name if file.suffix == ".lua" else f"{file.stem} script"
        return power if damage.cause in _OUTRIGHT else f"{power} {means}"
    return f"{file_name_of(damage.attacker)} {means}" if damage.attacker else means


def file_name_of(mob: Living) -> str:
    """A boss goes by its file, which is what an author edits; any other mob by its type."""
    return mob.boss.id.removesuffix(".yml") if isinstance(mob, Elite) else spoken(mob.type)


def _attack_of(damage: Damage) -> str:
    if not isinstance(damage, Hit):
        return "on plain mobs"
    if damage.source:
        return spoken(damage.source) if damage.source.isupper() else damage.source
    return _means(damage.cause) if damage.attack is AttackKind.OTHER else damage.attack.value


def _means(cause: Cause) -> str:
    return _MEANS.get(cause) or spoken(cause)
