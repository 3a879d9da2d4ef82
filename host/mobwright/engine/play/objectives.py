"""Brings back the bosses that a match cannot be won without."""

from mobwright.engine.base.context import Part
from mobwright.engine.mobs.bosses import Bosses
from mobwright.engine.world.movement import Bodies
from mobwright.model.rules.matches import RETURN_TICKS, Match, MatchState, ObjectiveBoss
from mobwright.model.world.entities import Elite

_ABYSS_Y = -128
"""The void hurts from here down, but would take hours over a boss's health."""
_BRIEF_STAY_TICKS = 20
_MOST_BRIEF_STAYS = 5


class Objectives(Part):
    _bodies: Bodies
    _bosses: Bosses

    def miss(self, objective: ObjectiveBoss) -> None:
        """Starts the wait for its return, unless that is running."""
        if objective.due_tick is None:
            now = self._clock.tick
            objective.due_tick = now + RETURN_TICKS
            brief = objective.returns and now - objective.returned_tick < _BRIEF_STAY_TICKS
            objective.brief_stays = objective.brief_stays + 1 if brief else 0

    def check(self, match: Match) -> str | None:
        """Returns the reason, if the match can no longer be won."""
        for objective in match.objective_bosses.copy():
            elite, due_tick = objective.elite, objective.due_tick
            if objective not in match.objective_bosses or match.is_over:
                continue
            if elite and elite.dead:
                match.objective_bosses.remove(objective)
            elif elite and _is_in_reach(elite, objective):
                objective.due_tick = None
            elif due_tick is None:
                self.miss(objective)
            elif objective.brief_stays >= _MOST_BRIEF_STAYS and match.state is MatchState.ONGOING:
                return f"{objective.post.boss.id} vanishes as soon as it appears"
            elif self._clock.tick >= due_tick:
                self._bring_back(match, objective)
        return None

    def _bring_back(self, match: Match, objective: ObjectiveBoss) -> None:
        old, post = objective.elite, objective.post
        objective.due_tick, objective.returned_tick = None, self._clock.tick
        if old and old.present:
            self._bodies.teleport(old, post.location)
            old.home = post.location
            return
        # A reload may have taken its file away, and the match still needs it.
        boss = self._context.content.bosses.get(post.boss.id, post.boss)
        objective.returns += 1
        with self._nesting.event(f"spawning {boss.id}"):
            objective.elite = self._bosses.build(boss, post.location, objective.level, None)
            if old and match.objective is old:
                match.objective = objective.elite
            self._bosses.spawn(objective.elite)


def _is_in_reach(elite: Elite, objective: ObjectiveBoss) -> bool:
    return elite.present and elite.world == objective.post.location.world and elite.y >= _ABYSS_Y
