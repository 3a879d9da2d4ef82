"""The wrapper of a player."""

from mobwright.model.entities import Player
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.binding import Call, Kind

player = Kind("Player", "A player.", living)


@player.field
def game_mode(call: Call, who: Player) -> str:
    """`SURVIVAL`, `ADVENTURE`, `CREATIVE` or `SPECTATOR`."""
    return who.game_mode


@player.cosmetic
def send_message(call: Call, who: Player, text: str) -> None:
    """Sends them a chat line."""
    shows.tell(call.instance, [who], text)
