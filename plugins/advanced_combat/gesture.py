"""The F key: it opens a short window, in which a key or a click casts an ability."""

import math
from collections import defaultdict
from collections.abc import Callable

import attrs

from mobwright import (
    AbilitySlot,
    Attacked,
    Clicked,
    ClientDescribed,
    ControlInput,
    Game,
    GameMode,
    HandsSwapped,
    HotbarPressed,
    InputArrival,
    InputsCaptured,
    MouseButton,
    Player,
    RefusedError,
    SwapCapture,
    hookimpl,
    literal,
)
from mobwright.plugins.advanced_combat.clients import Clients
from mobwright.plugins.advanced_combat.hud import Hud
from mobwright.plugins.advanced_combat.keys import SLOT_BY_BUTTON, SLOT_BY_KEY, WINDOW_TICKS
from mobwright.plugins.advanced_combat.roles import Roles
from mobwright.plugins.advanced_combat.settings import ClassSettings

NEVER = -math.inf


@attrs.define
class _Hand:
    """The ticks on which one player last did each thing."""

    opened: float = NEVER
    first_tap: float = NEVER
    clicked: dict[MouseButton, float] = attrs.Factory(dict)
    cast: dict[AbilitySlot, int] = attrs.Factory(dict)
    captured: SwapCapture = SwapCapture.NONE


class Gesture:
    def __init__(
        self,
        game: Game,
        settings: ClassSettings,
        roles: Roles,
        clients: Clients,
        hud: Hud,
        cast: Callable[[Player, AbilitySlot], object],
    ) -> None:
        self._game = game
        self._settings = settings
        self._roles = roles
        self._clients = clients
        self._cast = cast
        self._hud = hud
        self._hands = defaultdict[Player, _Hand](_Hand)

    @hookimpl
    def before_input(self, arrival: InputArrival) -> None:
        made = arrival.input
        if arrival.cancelled or not isinstance(made, (ControlInput, Attacked)):
            return
        player = self._game.world.entity(made.by if isinstance(made, Attacked) else made.player)
        if not isinstance(player, Player):
            return
        if isinstance(made, ClientDescribed):
            self._clients.describe(made)
            self.after_class_change(player)
        elif self._has_gesture(player) and self._consumes(player, made):
            arrival.cancel()
        elif isinstance(made, HotbarPressed):
            self._clients.hold(player, made.key)

    def _has_gesture(self, player: Player) -> bool:
        if self._roles.of(player).form is None or self._clients.of(player).bedrock:
            return False
        return player.alive and player.game_mode is not GameMode.SPECTATOR

    def _consumes(self, player: Player, made: ControlInput | Attacked) -> bool:
        match made:
            case HandsSwapped(sneaking=sneaking):
                return self._swap(player, sneaking)
            case HotbarPressed(key=key):
                return self._choose(player, SLOT_BY_KEY.get(key))
            case Clicked(button=button, entity=entity):
                return self._click(player, button, entity is not None)
            case Attacked():
                return self._click(player, MouseButton.LEFT, True)
        return False

    def _swap(self, player: Player, sneaking: bool) -> bool:
        role, hand = self._roles.of(player), self._hands[player]
        if sneaking and not role.is_inside:
            self._tap(player)
            return False
        hand.first_tap = NEVER
        if not role.has_controls:
            return False
        if sneaking or not self._choose(player, AbilitySlot.MOBILITY):
            hand.opened = self._game.clock.tick
            self._hud.open_prompt(player)
        return True

    def _tap(self, player: Player) -> None:
        hand, now = self._hands[player], self._game.clock.tick
        self._close(player)
        if now - hand.first_tap > WINDOW_TICKS:
            hand.first_tap = now
            return
        hand.first_tap = NEVER
        if not self._settings.allow_class_abilities_outside_elite_mobs_worlds:
            self._game.display.refuse(player, "class abilities are for dungeons on this server")
            return
        self._roles.toggle(player)
        state = "&aon" if self._roles.of(player).has_controls else "&coff"
        self._game.display.tell(player, f"&7Your class controls are {state}&7 in ordinary worlds.")

    def _click(self, player: Player, button: MouseButton, on_entity: bool) -> bool:
        """A client may report one click again: for the other hand, and for the entity under it."""
        hand, now = self._hands[player], self._game.clock.tick
        if self._choose(player, SLOT_BY_BUTTON[button]):
            hand.clicked[button] = now
            return True
        return now - hand.clicked.get(button, NEVER) <= (1 if on_entity else 0)

    def _choose(self, player: Player, slot: AbilitySlot | None) -> bool:
        """Closes the window. Returns whether that chose an ability, even one that failed."""
        hand, now = self._hands[player], self._game.clock.tick
        was_open = now - hand.opened <= WINDOW_TICKS
        self._close(player)
        if not was_open or slot is None:
            return False
        if hand.cast.get(slot) != now:
            hand.cast[slot] = now
            self._try(player, slot)
        return True

    def _try(self, player: Player, slot: AbilitySlot) -> None:
        try:
            self._cast(player, slot)
        except RefusedError as refusal:
            reason = literal(str(refusal))
            self._hud.notify(player, f"&c{reason[:1].upper()}{reason[1:]}")

    def _close(self, player: Player) -> None:
        if player in self._hands:
            self._hands[player].opened = NEVER
            self._hud.close_prompt(player)

    @hookimpl
    def after_class_change(self, player: Player) -> None:
        self._close(player)
        role, hand, swaps = self._roles.of(player), self._hands[player], SwapCapture.NONE
        if role.has_controls and not self._clients.of(player).bedrock:
            swaps = SwapCapture.ALL if role.is_inside else SwapCapture.UPRIGHT
        if swaps is not hand.captured:
            hand.captured = swaps
            window = (
                (WINDOW_TICKS, tuple(sorted(SLOT_BY_KEY)))
                if swaps is not SwapCapture.NONE
                else (0, ())
            )
            self._game.display.instruct(InputsCaptured(player.id, swaps, *window))

    @hookimpl
    def after_world_change(self, player: Player) -> None:
        self._close(player)

    @hookimpl
    def after_respawn(self, player: Player) -> None:
        self._close(player)

    @hookimpl
    def after_player_leave(self, player: Player) -> None:
        self._hands.pop(player, None)
