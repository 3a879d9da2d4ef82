"""Parties, instanced dungeons and their difficulties, lockouts, and need/greed votes."""

from mobwright import Game
from mobwright.plugins.dungeons.bots import Bots
from mobwright.plugins.dungeons.checks import Checks
from mobwright.plugins.dungeons.commands import DungeonCommands
from mobwright.plugins.dungeons.containment import Containment
from mobwright.plugins.dungeons.entry import Entry
from mobwright.plugins.dungeons.lockouts import Lockouts
from mobwright.plugins.dungeons.parties import Parties
from mobwright.plugins.dungeons.party_commands import PartyCommands
from mobwright.plugins.dungeons.protection import Protection
from mobwright.plugins.dungeons.revivals import Revivals
from mobwright.plugins.dungeons.runs import Runs
from mobwright.plugins.dungeons.scaling import Scaling
from mobwright.plugins.dungeons.settings import DungeonSettings, PartySettings, WearSettings
from mobwright.plugins.dungeons.stakes import Stakes
from mobwright.plugins.dungeons.vote_commands import VoteCommands
from mobwright.plugins.dungeons.votes import Votes


class Dungeons:
    def __init__(
        self, game: Game, settings: DungeonSettings, party: PartySettings, wear: WearSettings
    ) -> None:
        parties = Parties(game, party)
        checks = Checks(game)
        runs = Runs(game, checks)
        entry = Entry(game, settings, party, parties, runs)
        revivals = Revivals(game, settings, wear)
        stakes = Stakes(game)
        votes = Votes(game, party, parties, stakes)
        self.parts = (
            parties,
            entry,
            revivals,
            runs,
            Scaling(game, settings),
            Containment(game),
            Protection(game, settings),
            Lockouts(game),
            stakes,
            votes,
            checks,
            PartyCommands(game, parties, entry),
            DungeonCommands(game, settings, entry, runs, revivals),
            VoteCommands(votes),
            Bots(game, parties, entry, runs, votes),
        )
