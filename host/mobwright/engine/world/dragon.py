"""The ender dragon's phases, by Bukkit's names."""

from mobwright.model.world.entities import Mob
from mobwright.model.world.statuses import OF_THIS_BODY, Modifier, Stat, Status

CIRCLING = "CIRCLING"
DYING_TICKS = 200
DYING = Status(
    "DYING",
    None,
    modifiers=(Modifier(Stat.INVULNERABILITY, set_to=1), Modifier(Stat.AI, set_to=0)),
    shown=False,
    detail=OF_THIS_BODY,
)
LANDED = "SEARCH_FOR_BREATH_ATTACK_TARGET"
LANDED_PHASES = (LANDED, "BREATH_ATTACK", "ROAR_BEFORE_ATTACK")
LANDING_PHASES = ("LAND_ON_PORTAL", "FLY_TO_PORTAL")
FLYING_PHASES = (CIRCLING, "HOVER", "STRAFING", "LEAVE_PORTAL", "CHARGE_PLAYER", "DYING")


def set_phase(mob: Mob, phase: str, tick: int) -> None:
    known = phase in LANDED_PHASES + LANDING_PHASES + FLYING_PHASES
    if mob.dragon_phase and known and not is_dying(mob):
        mob.dragon_phase, mob.dragon_phase_tick = phase, tick


def is_dying(mob: Mob) -> bool:
    return DYING.name in mob.statuses


def has_landed(mob: Mob) -> bool:
    return mob.dragon_phase in LANDED_PHASES
