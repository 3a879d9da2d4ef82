"""What a boss fight, a dungeon run and a trial have in common."""

import abc
from collections.abc import Iterator, Sequence

from mobwright.arena.bots.group import Group
from mobwright.arena.bots.party import Member
from mobwright.arena.bots.proficiency import PROFICIENCIES
from mobwright.arena.encounters.lineup import mismatch
from mobwright.arena.encounters.plan import Plan
from mobwright.arena.encounters.results import Result
from mobwright.arena.server.server import Server
from mobwright.model.protocol.effects import Effect
from mobwright.model.rules.matches import Dungeon


class Course(abc.ABC):
    dungeon: Dungeon | None = None

    def __init__(
        self, server: Server, plan: Plan, party: Sequence[Member], foe_level: int | None
    ) -> None:
        self.server, self.party, self.result = server, party, Result()
        self.group = Group(
            server, party, skill=plan.skill, reaction_ticks=plan.reaction_ticks, idle=plan.idle
        )
        self._game, self._plan = server.game, plan
        self.warning = mismatch(party, foe_level)
        skills = {it.skill or plan.skill for it in party}
        in_order = filter(skills.__contains__, PROFICIENCIES)
        self.result.skill = "idle" if plan.idle else " and ".join(in_order)
        if plan.why_flat:
            self.result.notes.append(f"it was played on a flat floor: {plan.why_flat}")

    @abc.abstractmethod
    def assemble(self) -> list[Effect]:
        """Has the bots join."""

    @abc.abstractmethod
    def ticks(self) -> Iterator[list[Effect]]:
        """Plays to the end, and sets the result's outcome."""
