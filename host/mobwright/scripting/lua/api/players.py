"""The wrapper of a player."""

from mobwright.model.protocol.cosmetics import ActionBar, BossBar, Title
from mobwright.model.world.entities import Player
from mobwright.scripting.actions import shows
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.binding import Kind
from mobwright.scripting.lua.calls import Call

player = Kind("Player", "A player.", living)


def new_key(call: Call) -> str:
    """Tells one thing that is shown, such as a boss bar, from every other."""
    notes = call.instance.notes
    notes["keys"] = notes.get("keys", 0) + 1
    return f"{call.instance.name}: {notes['keys']}"


@player.field
def game_mode(call: Call, who: Player) -> str:
    """`SURVIVAL`, `ADVENTURE`, `CREATIVE` or `SPECTATOR`."""
    return who.game_mode


@player.cosmetic
def send_message(call: Call, who: Player, text: str) -> None:
    """Sends them a chat line."""
    shows.tell(call.instance, [who], text)


@player.cosmetic
def show_action_bar(call: Call, who: Player, text: str) -> None:
    """Shows a line above their hotbar."""
    shows.show(call.instance, ActionBar(who.id, text))


@player.cosmetic
def show_title(
    call: Call,
    who: Player,
    title: str,
    subtitle: str = "",
    fade_in: int = 10,
    stay: int = 40,
    fade_out: int = 10,
) -> None:
    """Shows large text in the middle of their screen. The times are ticks."""
    shows.show(call.instance, Title(who.id, title, subtitle, fade_in, stay, fade_out))


@player.cosmetic
def show_boss_bar(
    call: Call,
    who: Player,
    text: str,
    color: str = "WHITE",
    style: str = "SOLID",
    duration: int = 40,
) -> None:
    """Gives them another bar, which stays if `duration` is 0 or less."""
    shows.show_bar(call.instance, BossBar(who.id, new_key(call), text, 1.0, color, style), duration)


@player.action
def run_command(call: Call, who: Player, command: str) -> None:
    """Asks the server to run a command as this player."""
    call.instance.budget.spend("messages")
    call.game.display.command(command, who)
