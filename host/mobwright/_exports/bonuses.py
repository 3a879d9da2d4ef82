from mobwright.model.definitions import Catalogue
from mobwright.model.entities import CombatMode
from mobwright.model.gear import attack_speed
from mobwright.model.reports import ReportMade
from mobwright.model.wilds import NaturalSpawn, WeatherChanged

__all__ = [
    "Catalogue",
    "CombatMode",
    "NaturalSpawn",
    "ReportMade",
    "WeatherChanged",
    "attack_speed",
]
