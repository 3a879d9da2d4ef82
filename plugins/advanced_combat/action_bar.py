"""The HUD as one line of text."""

import math

from mobwright import CombatHud

SEPARATOR = " &8| "


def full_line(hud: CombatHud, reminder: str | None = None) -> str:
    parts = [f"&c❤ {math.ceil(hud.health.amount)}/{math.ceil(hud.health.maximum)}"]
    if pool := hud.resource:
        parts.append(f"&b{pool.name} {math.floor(pool.amount)}/{pool.maximum:g}")
    return SEPARATOR.join(filter(None, [*parts, passing_line(hud) or reminder]))


def passing_line(hud: CombatHud) -> str:
    """The prompt while the window is open; else the notice, if there is one."""
    if not hud.prompting:
        return hud.notice or ""
    return "  ".join(
        f"&e[{card.keys}] {'&f' if card.affordable else '&8'}{card.name}" for card in hud.cards
    )
