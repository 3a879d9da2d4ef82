"""Keys and clicks that no plugin has consumed."""

from typing import TYPE_CHECKING

from mobwright.engine import magic
from mobwright.model.items import gear
from mobwright.model.items.items import Slot
from mobwright.model.limits import RefusedError
from mobwright.model.protocol import controls
from mobwright.model.world.entities import Player

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def receive(engine: "Engine", message: controls.ControlInput) -> None:
    player = engine.world.find(message.player, Player)
    match message:
        case controls.HotbarPressed(key=key) | controls.ClientDescribed(held_key=key):
            if key not in controls.HOTBAR_KEYS:
                raise RefusedError(f"a hotbar key is from 1 to 9, not {key}")
        case controls.Clicked(button=button, hand=Slot.MAIN_HAND):
            magic.click(engine, player, button)
        case controls.DrawStarted():
            player.drawing = any(map(gear.is_bow, (player.gear.main_hand, player.gear.off_hand)))
        case controls.DrawStopped():
            player.drawing = False
