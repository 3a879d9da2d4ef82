"""Brings back the bosses that a match cannot be won without."""

from typing import TYPE_CHECKING

from mobwright.model.rules.matches import RETURN_TICKS, Match, MatchState, ObjectiveBoss
from mobwright.model.world.entities import Elite

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_ABYSS_Y = -128
"""The void hurts from here down, but would take hours over a boss's health."""
_BRIEF_STAY_TICKS = 20
_MOST_BRIEF_STAYS = 5


def miss(engine: "Engine", objective: ObjectiveBoss) -> None:
    """Starts the wait for its return, unless that is running."""
    if objective.due_tick is None:
        now = engine.clock.tick
        objective.due_tick = now + RETURN_TICKS
        brief = objective.returns and now - objective.returned_tick < _BRIEF_STAY_TICKS
        objective.brief_stays = objective.brief_stays + 1 if brief else 0


def look_after(engine: "Engine", match: Match) -> None:
    for objective in match.objective_bosses.copy():
        elite, due_tick = objective.elite, objective.due_tick
        if objective not in match.objective_bosses or match.is_over:
            continue
        if elite and elite.dead:
            match.objective_bosses.remove(objective)
        elif elite and _is_in_reach(elite, objective):
            objective.due_tick = None
        elif due_tick is None:
            miss(engine, objective)
        elif objective.brief_stays >= _MOST_BRIEF_STAYS and match.state is MatchState.ONGOING:
            reason = f"{objective.post.boss.id} vanishes as soon as it appears"
            engine.matches.call_off(match, reason)
        elif engine.clock.tick >= due_tick:
            _bring_back(engine, match, objective)


def _is_in_reach(elite: Elite, objective: ObjectiveBoss) -> bool:
    return elite.present and elite.world == objective.post.location.world and elite.y >= _ABYSS_Y


def _bring_back(engine: "Engine", match: Match, objective: ObjectiveBoss) -> None:
    old, post = objective.elite, objective.post
    objective.due_tick, objective.returned_tick = None, engine.clock.tick
    if old and old.present:
        engine.bodies.teleport(old, post.location)
        old.home = post.location
        return
    # A reload may have taken its file away, and the match still needs it.
    boss = engine.content.bosses.get(post.boss.id, post.boss)
    objective.returns += 1
    with engine.nesting.event(f"spawning {boss.id}"):
        objective.elite = engine.bosses.build(boss, post.location, objective.level, None)
        if old and match.objective is old:
            match.objective = objective.elite
        engine.bosses.spawn(objective.elite)
