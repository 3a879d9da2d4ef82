from mobwright.model.classes import Band
from mobwright.model.controls import (
    Button,
    Capture,
    Clicked,
    ClientDescribed,
    Control,
    DrawStarted,
    DrawStopped,
    HandsSwapped,
    HotbarPressed,
    InputsCaptured,
    Jumped,
)
from mobwright.model.definitions.powers import LuaPower
from mobwright.model.entities import CombatMode
from mobwright.model.food import HungerHeld, HungerReleased, Meal
from mobwright.model.hud import CombatHud, CombatHudHidden, HudCard, HudGauge

__all__ = [
    "Band",
    "Button",
    "Capture",
    "Clicked",
    "ClientDescribed",
    "CombatHud",
    "CombatHudHidden",
    "CombatMode",
    "Control",
    "DrawStarted",
    "DrawStopped",
    "HandsSwapped",
    "HotbarPressed",
    "HudCard",
    "HudGauge",
    "HungerHeld",
    "HungerReleased",
    "InputsCaptured",
    "Jumped",
    "LuaPower",
    "Meal",
]
