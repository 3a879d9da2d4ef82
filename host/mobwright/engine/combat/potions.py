"""Minecraft's effects, as statuses."""

from mobwright.model.items.enchantments import MAX_AMPLIFIER
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Living
from mobwright.model.world.statuses import Modifier, Stat, Status, StatusPulse

_UNAFFECTED = ("WITHER", "ENDER_DRAGON")


def potion_status(bearer: Living, effect: str, ticks: int | None, amplifier: int) -> Status | None:
    """None if the bearer does not accept it."""
    undead = "undead" in bearer.flags
    if (
        bearer.type in _UNAFFECTED
        or (effect in ("REGENERATION", "POISON") and undead)
        or (effect == "POISON" and "SPIDER" in bearer.type)
        or (effect == "WITHER" and bearer.type == "WITHER_SKELETON")
    ):
        return None
    level = min(max(amplifier, 0), MAX_AMPLIFIER) + 1
    return Status(effect, ticks, level, _modifiers(effect, level), _pulse(effect, level, undead))


def _modifiers(effect: str, level: int) -> tuple[Modifier, ...]:
    match effect:
        case "SPEED":
            return (Modifier(Stat.SPEED, scale=1 + 0.2 * level),)
        case "SLOWNESS":
            return (Modifier(Stat.SPEED, scale=max(0.0, 1 - 0.15 * level)),)
        case "HASTE":
            return (Modifier(Stat.ATTACK_SPEED, scale=1 + 0.1 * level),)
        case "MINING_FATIGUE":
            return (Modifier(Stat.ATTACK_SPEED, scale=max(0.0, 1 - 0.1 * level)),)
        case "HEALTH_BOOST":
            return (Modifier(Stat.MAX_HEALTH, add=4 * level),)
    return ()


def _pulse(effect: str, level: int, undead: bool) -> StatusPulse | None:
    def every(ticks_at_level_one: int) -> int:
        return max(1, ticks_at_level_one >> (level - 1))

    match effect:
        case "INSTANT_HEALTH" | "INSTANT_DAMAGE":
            if (effect == "INSTANT_HEALTH") != undead:
                return StatusPulse(1, 2 * 2.0**level)
            return StatusPulse(1, 3 * 2.0**level, Cause.MAGIC)
        case "REGENERATION":
            return StatusPulse(every(50), 1)
        case "POISON":
            return StatusPulse(every(25), 1, Cause.POISON, lethal=False)
        case "WITHER":
            return StatusPulse(every(40), 1, Cause.WITHER)
    return None
