"""Keys and clicks, as a player makes them.

The server cannot wait for an answer, so `InputsCaptured` tells it beforehand which to hold back.
It reports them either way. One that a plugin cancels in `before_input` has been consumed.
"""

import enum

import attrs

from mobwright.model.items.items import Slot
from mobwright.model.protocol.effects import Effect
from mobwright.model.protocol.inputs import Input

HOTBAR_KEYS = range(1, 10)


class MouseButton(enum.StrEnum):
    LEFT = "left"
    RIGHT = "right"


@attrs.frozen
class ControlInput(Input):
    player: str


@attrs.frozen
class ClientDescribed(ControlInput):
    """Describes a player's client after they join. The default is Java, with no resource pack."""

    bedrock: bool = False
    has_hud_pack: bool = False
    """They have been sent the resource pack that draws the `CombatHud`."""
    held_key: int = 1


@attrs.frozen
class HandsSwapped(ControlInput):
    """A player has pressed the swap-hands key, which is F by default."""

    sneaking: bool = False


@attrs.frozen
class HotbarPressed(ControlInput):
    """A player has pressed a hotbar key, from 1 to 9. Clients do not send the key already held."""

    key: int


@attrs.frozen
class Clicked(ControlInput):
    """A click on air, a block or an entity. A left click that hits an entity is `Attacked`."""

    button: MouseButton
    hand: Slot = Slot.MAIN_HAND
    entity: str | None = None


@attrs.frozen
class Jumped(ControlInput):
    """A player has jumped."""


@attrs.frozen
class DrawStarted(ControlInput):
    """A player has begun to draw a bow or to load a crossbow."""


@attrs.frozen
class DrawStopped(ControlInput):
    """A player has stopped drawing without a `Shot`."""


class SwapCapture(enum.StrEnum):
    """Which of a player's hand swaps the server holds back."""

    NONE = "none"
    UPRIGHT = "upright"
    """Those made without sneaking."""
    ALL = "all"


@attrs.frozen
class InputsCaptured(Effect):
    """After a swap that it holds back, the server holds back the next click or one of `keys` too.

    That window lasts `window_ticks`. Any click or hotbar key closes it, as does a second swap
    made without sneaking.
    """

    player: str
    swaps: SwapCapture
    window_ticks: int = 0
    keys: tuple[int, ...] = ()
