"""A player's shot with a bow, a crossbow or a trident."""

from mobwright.engine.base.context import Part
from mobwright.engine.combat.magic import Magic
from mobwright.engine.combat.projectiles import Projectiles
from mobwright.engine.combat.weapon_effects import WeaponEffects
from mobwright.model.items.items import Item, Slot
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.inputs import Shot
from mobwright.model.world.entities import Payload, Player
from mobwright.model.world.geometry import Vec

FULL_DRAW_TICKS = 20
FULL_DRAW_SPEED = 3.0
CROSSBOW_SPEED = 3.15
_CROSSBOW_LOAD_TICKS = 25
_QUICK_CHARGE_TICKS = 5
_TRIDENT_SPEED = 2.5
_TRIDENT_DRAW_TICKS = 10
_LEAST_DRAW_TICKS = 3
_AIM_ERROR = 0.017
_MULTISHOT_DEGREES = 10
_MOST_MULTISHOT_LEVELS = 255


class Ranged(Part):
    _projectiles: Projectiles
    _weapon_effects: WeaponEffects
    _magic: Magic

    def shoot(self, player: Player, shot: Shot) -> None:
        weapon, player.drawing = player.gear[shot.hand], False
        if weapon is None or not shot.direction.length:
            raise RefusedError("a shot needs a weapon and a direction")
        if shot.hand is Slot.MAIN_HAND and (school := self._magic.school_of(weapon)):
            self._magic.launch(player, school, shot.direction)
            return
        speed = _launch_speed(weapon, shot.drawn_ticks)
        if weapon.material == "TRIDENT" and (riptide := weapon.enchantment("RIPTIDE")) > 0:
            self._weapon_effects.riptide(player, riptide, shot.direction)
            return
        velocity = self._projectiles.scattered(shot.direction, _AIM_ERROR).unit() * speed
        kind = "TRIDENT" if weapon.material == "TRIDENT" else "ARROW"
        payload = Payload(weapon=weapon, drawn_ticks=shot.drawn_ticks)
        aim = None
        for each in _fan(weapon, velocity):
            arrow = self._projectiles.spawn(kind, player.eyes, each, player, payload)
            # With one critical roll for them all, hit immunity lets only one land on a victim.
            arrow.aim = aim = aim or arrow.aim


def _fan(weapon: Item, velocity: Vec) -> list[Vec]:
    """The shot itself, and a pair of bolts beside it for each level of Multishot."""
    pairs = weapon.enchantment("MULTISHOT") if weapon.material == "CROSSBOW" else 0
    steps = range(1, min(pairs, _MOST_MULTISHOT_LEVELS) + 1)
    turns = (side * step * _MULTISHOT_DEGREES for step in steps for side in (-1, 1))
    return [velocity, *(velocity.rotated(yaw=turn) for turn in turns)]


def load_ticks(crossbow: Item) -> int:
    return _CROSSBOW_LOAD_TICKS - _QUICK_CHARGE_TICKS * crossbow.enchantment("QUICK_CHARGE")


def _launch_speed(weapon: Item, drawn_ticks: int) -> float:
    match weapon.material:
        case "BOW":
            draw = min(drawn_ticks, FULL_DRAW_TICKS) / FULL_DRAW_TICKS
            needed, speed = _LEAST_DRAW_TICKS, FULL_DRAW_SPEED * (draw * draw + 2 * draw) / 3
        case "CROSSBOW":
            needed, speed = load_ticks(weapon), CROSSBOW_SPEED
        case "TRIDENT":
            needed, speed = _TRIDENT_DRAW_TICKS, _TRIDENT_SPEED
        case _:
            raise RefusedError(f"{weapon.material} cannot be shot")
    if drawn_ticks < needed:
        raise RefusedError(f"{weapon.material} must be drawn for at least {needed} ticks")
    return speed
