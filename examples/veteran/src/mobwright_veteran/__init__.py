"""A Mobwright plugin."""

from mobwright import Game, Hit, hookimpl

from mobwright_veteran.hooks import after_scavenge
from mobwright_veteran.lua import Lua
from mobwright_veteran.rewards import Rewards
from mobwright_veteran.scavenging import Scavenging
from mobwright_veteran.service import Service
from mobwright_veteran.settings import VeteranSettings


class VeteranPlugin:
    hookspecs = (after_scavenge,)

    def __init__(self, game: Game, settings: VeteranSettings) -> None:
        self._game = game
        self._settings = settings
        service = Service(game)
        self.parts: list[object] = [service]
        self.parts.append(Rewards(service))
        self.parts.append(Lua(service))
        self.parts.append(Scavenging(game))

    @hookimpl
    def before_elite_hit(self, hit: Hit) -> None:
        if hit.victim.health == hit.victim.max_health:
            hit.scale("opening blow", 1 + self._settings.opening_bonus)
