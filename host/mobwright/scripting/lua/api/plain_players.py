"""The members of a player's plain wrapper."""

from typing import TypedDict

from mobwright.model.protocol.cosmetics import ActionBar, BlockShown, BossBar, BossBarHidden
from mobwright.model.world.entities import Player
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api import players
from mobwright.scripting.lua.api.plain import PlainLocation, plain_location, plain_player
from mobwright.scripting.lua.arguments import BlockType, Material
from mobwright.scripting.lua.calls import Call


class HeldItem(TypedDict):
    type: str
    amount: int
    display_name: str | None


def _bars(call: Call) -> dict[str, str]:
    """The key of the bar that each player was last shown."""
    bars: dict[str, str] = call.instance.notes.setdefault("boss bars", {})
    return bars


plain_player.cosmetic(players.send_message)
plain_player.cosmetic(players.show_title)


@plain_player.live
def game_mode(call: Call, who: Player) -> str:
    """`survival`, `adventure`, `creative` or `spectator`."""
    return who.game_mode.lower()


@plain_player.query
def get_eye_location(call: Call, who: Player) -> PlainLocation:
    """Their eyes."""
    return plain_location(who.eyes)


@plain_player.query
def get_look_direction(call: Call, who: Player) -> Vec:
    """The unit vector along which they look."""
    return who.location.direction


@plain_player.query
def get_held_item(call: Call, who: Player) -> HeldItem | None:
    """What is in their main hand, with its material in lower case."""
    item = who.equipment.main_hand
    if item is None:
        return None
    return HeldItem(type=item.material.lower(), amount=item.amount, display_name=item.name)


@plain_player.query
def has_item(call: Call, who: Player, material: Material, amount: int = 1) -> bool:
    """Whether they hold or wear so many. The rest of their inventory is not known."""
    enough = sum(item.amount for item in who.equipment if item.material == material) >= amount
    if not enough:
        call.unsupported("has_item")
    return enough


@plain_player.action
def consume_held_item(call: Call, who: Player, amount: int = 1) -> None:
    """Not played: the server owns inventories."""
    call.unsupported("consume_held_item")


@plain_player.action
def sleep(call: Call, who: Player, x: float, y: float, z: float) -> None:
    """Not played: there are no beds."""
    call.unsupported("sleep")


@plain_player.action
def wake_up(call: Call, who: Player) -> None:
    """Not played: there are no beds."""
    call.unsupported("wake_up")


@plain_player.cosmetic
def show_action_bar(call: Call, who: Player, text: str, ticks: int = -1) -> None:
    """Shows a line above their hotbar, for so long if `ticks` is above 0."""
    shows.show(call.instance, ActionBar(who.id, text, ticks if ticks > 0 else None))


@plain_player.cosmetic
def show_boss_bar(
    call: Call, who: Player, text: str, color: str = "WHITE", progress: float = 1, ticks: int = -1
) -> None:
    """Replaces the bar that this method last gave them. It stays, unless `ticks` is above 0."""
    hide_boss_bar(call, who)
    key = _bars(call)[who.id] = players.new_key(call)
    bar = BossBar(who.id, key, text, min(max(progress, 0.0), 1.0), color)
    shows.show_bar(call.instance, bar, ticks)


@plain_player.cosmetic
def hide_boss_bar(call: Call, who: Player) -> None:
    """Takes away the bar of `show_boss_bar`."""
    if key := _bars(call).pop(who.id, None):
        call.game.display.show(BossBarHidden(who.id, key))


@plain_player.cosmetic
def send_block_change(
    call: Call, who: Player, x: int, y: int, z: int, material: BlockType, ticks: int = -1
) -> None:
    """Shows them a block that is not there, for so long if `ticks` is above 0."""
    shows.show(call.instance, BlockShown(who.id, Location(who.world, x, y, z), material))
    if ticks > 0:
        call.instance.later(ticks, lambda: reset_block(call, who, x, y, z))


@plain_player.cosmetic
def reset_block(call: Call, who: Player, x: int, y: int, z: int) -> None:
    """Shows them the real block again."""
    call.game.display.show(BlockShown(who.id, Location(who.world, x, y, z), None))
