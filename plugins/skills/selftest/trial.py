"""The test of one skill, and what it finds."""

import math
import statistics
from collections.abc import Iterator

import attrs

from mobwright import Skill
from mobwright.plugins.skills.bonuses.bonus import Bonus, BonusType, Trigger
from mobwright.plugins.skills.bonuses.rulebook import Rulebook
from mobwright.plugins.skills.selftest.rig import Rig
from mobwright.plugins.skills.selftest.scenes import DEFENCES, OFFENCES, WEAPONS, Defence, Offence

LEVELS = range(10, 101, 10)
PLAIN_HITS = 10
ROUNDS = 40
"""Each has one hit of each of five scenes."""
HITS_PER_SKILL = len(LEVELS) * (PLAIN_HITS + ROUNDS * len(OFFENCES))
ROUNDING = 0.006
BASE_HEALTH, LEVELS_TO_DOUBLE = 2.1875, 5
HITS_TO_KILL, HITS_TO_DIE = 3, 5


@attrs.define
class Verdict:
    name: str
    skipped: bool
    """Its file disables it."""
    failures: list[str] = attrs.Factory(list)
    rolls: int = 0
    procs: int = 0
    expected_procs: float = 0.0


@attrs.frozen
class DamageRow:
    level: int
    expected: float
    measured: float
    with_bonuses: float

    @property
    def agrees(self) -> bool:
        return math.isclose(self.expected, self.measured, abs_tol=ROUNDING)


class Trial:
    def __init__(self, rulebook: Rulebook, skill: Skill) -> None:
        self.skill = skill
        self.rows: list[DamageRow] = []
        self.faults: list[str] = []
        self._rulebook = rulebook.snapshot()
        firsts = (rulebook.bonus(bonus_id, 1) for bonus_id in rulebook.ids(skill))
        self.verdicts = {bonus.id: Verdict(bonus.name, not bonus.enabled) for bonus in firsts}

    def run(self) -> Iterator[None]:
        """Yields after each of `HITS_PER_SKILL` hits."""
        for level in LEVELS:
            yield from self._run_level(level)

    def _run_level(self, level: int) -> Iterator[None]:
        rig, is_armor = Rig(self._rulebook, self.skill, level), self.skill is Skill.ARMOR
        for _ in range(PLAIN_HITS):
            if is_armor:
                rig.defend(Defence())
            else:
                rig.attack(Offence())
            yield
        measured = statistics.fmean(rig.tally.amounts or [0])
        ids = [bonus_id for bonus_id, verdict in self.verdicts.items() if not verdict.skipped]
        bonuses = [self._rulebook.bonus(bonus_id, level) for bonus_id in ids]
        rig.choose(ids)
        for _ in range(ROUNDS):
            yield from self._run_round(rig, bonuses)
        boosted = statistics.fmean(rig.tally.amounts or [0])
        self.rows.append(DamageRow(level, self._expected(rig, level), measured, boosted))
        self.faults += (f"level {level}: {fault}" for fault in dict.fromkeys(rig.tally.faults))
        for bonus in bonuses:
            self._judge(rig, bonus, level)

    def _run_round(self, rig: Rig, bonuses: list[Bonus]) -> Iterator[None]:
        """Cooldowns end once a round, or a bonus that cancels hits would starve those after it."""
        for bonus in bonuses:
            rig.end_cooldown(bonus.id)
        if self.skill is Skill.ARMOR:
            yield from map(rig.defend, DEFENCES)
            return
        for scene in OFFENCES:
            for bonus in (it for it in bonuses if it.type is BonusType.PROC):
                rig.end_cooldown(bonus.id)
            rig.attack(scene)
            yield
        if not rig.tally.strikes:
            # Twice, since such a bonus takes the first of them from all the others.
            for defence in 2 * DEFENCES:
                rig.defend(defence)
            rig.kill()

    def _expected(self, rig: Rig, level: int) -> float:
        if self.skill is Skill.ARMOR:
            return rig.player.max_health / HITS_TO_DIE
        health = BASE_HEALTH * math.pow(2, level / LEVELS_TO_DOUBLE)
        return health / HITS_TO_KILL * WEAPONS[self.skill].pace

    def _judge(self, rig: Rig, bonus: Bonus, level: int) -> None:
        verdict, rule, tally = self.verdicts[bonus.id], bonus.rules[0], rig.tally
        acted, unlocked = tally.fired[bonus.id] > 0, level >= bonus.unlock_level
        if rule.trigger is Trigger.HELD:
            active = rig.player.statuses.get(bonus.id)
            acted = (
                any(it.add or it.scale != 1 for it in active.status.modifiers) if active else False
            )
        if acted != unlocked:
            verdict.failures.append(f"{'fired while locked' if acted else 'idle'} at {level}")
        if rule.chance and unlocked:
            rolls = tally.strikes if rule.cancels else tally.landed[rule.trigger]
            verdict.rolls += rolls
            verdict.procs += tally.fired[bonus.id]
            verdict.expected_procs += rolls * rule.chance
