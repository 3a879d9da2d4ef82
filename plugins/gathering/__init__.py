"""Ten skills in the manner of mcMMO, which players train by digging, fishing, falling and so on."""

from mobwright import Game
from mobwright.plugins.gathering.acrobatics import Acrobatics
from mobwright.plugins.gathering.archery import Archery
from mobwright.plugins.gathering.breaking import Breaking
from mobwright.plugins.gathering.commands import GatheringCommands
from mobwright.plugins.gathering.fighting import Fighting
from mobwright.plugins.gathering.fishing import Fishing
from mobwright.plugins.gathering.harvests import Excavation, Herbalism, Mining, Woodcutting
from mobwright.plugins.gathering.levels import Levels
from mobwright.plugins.gathering.problems import Problems
from mobwright.plugins.gathering.repair import Repair
from mobwright.plugins.gathering.settings import EliteSwitches, GatheringSettings
from mobwright.plugins.gathering.swords import Swords
from mobwright.plugins.gathering.taming import Taming

PEACEFUL = (Excavation, Herbalism, Mining, Woodcutting, Repair, Fishing)
FIGHTING = (Acrobatics, Swords, Archery, Taming)


class Gathering:
    def __init__(self, game: Game, settings: GatheringSettings, elite: EliteSwitches) -> None:
        fighting = Fighting(game, settings)
        self.parts = (
            Levels(game, settings, elite),
            Breaking(game, settings),
            fighting,
            *(skill(game, settings) for skill in PEACEFUL),
            *(skill(game, settings, fighting) for skill in FIGHTING),
            GatheringCommands(game, settings),
            Problems(game, settings),
        )
