"""Where a bot stands among its party: by its role, and by the tactics that it was given."""

import math
from collections.abc import Sequence

from mobwright.arena.bots.lookout import Lookout
from mobwright.arena.bots.surroundings import Surroundings, bearing, flat_distance
from mobwright.arena.bots.tactics import Role, Tactics, names_of, stem
from mobwright.arena.server.server import Server
from mobwright.model.world.entities import Elite, Mob, Player
from mobwright.model.world.geometry import Location, Vec

_TURN_DEGREES = 45
_IN_FRONT = 0.5
"""The cosine of the angle from a foe's facing, within which its blows and breath fall."""
_TURNED = 0.0
_ELBOW_ROOM_BLOCKS = 2.0
_LEDGE_TICKS = 20
_MELEE_RING_BLOCKS = 2.5


class Formation:
    def __init__(
        self,
        server: Server,
        player: Player,
        tactics: Tactics,
        lookout: Lookout,
        surroundings: Surroundings,
    ) -> None:
        self._server, self._player, self._tactics = server, player, tactics
        self._lookout, self._surroundings = lookout, surroundings
        self._ledge_tick = 0
        self._safer_side: Vec | None = None

    def side(self, enemy: Mob, allies: Sequence[Player], role: Role) -> Vec | None:
        """Which way from the enemy it should move round to. None if it is well where it is."""
        player, now = self._player, self._server.game.clock.tick
        own = bearing(enemy, player)
        if now >= self._ledge_tick:
            self._safer_side, self._ledge_tick = self._off_the_ledge(enemy, own), now + _LEDGE_TICKS
        if self._safer_side:
            return self._safer_side
        side = self._side_in_party(enemy, [it for it in allies if it is not player], role, own)
        return None if side is None or self._is_ledge(enemy, side) else side

    def _is_ledge(self, enemy: Mob, side: Vec) -> bool:
        place = enemy.location + side * flat_distance(enemy, self._player)
        return self._surroundings.is_ledge(place.shifted(y=self._player.y - place.y), side)

    def _off_the_ledge(self, enemy: Mob, own: Vec) -> Vec | None:
        if not (self._player.on_ground and self._is_ledge(enemy, own)):
            return None
        turns = (sign * steps * _TURN_DEGREES for steps in range(1, 5) for sign in (1, -1))
        sides = (own.rotated(yaw=degrees) for degrees in turns)
        safe = next((it for it in sides if not self._is_ledge(enemy, it)), None)
        return safe and _turned(own, safe)

    def _side_in_party(
        self, enemy: Mob, others: Sequence[Player], role: Role, own: Vec
    ) -> Vec | None:
        player, victim = self._player, enemy.target
        if victim is player:
            rest = sum((bearing(enemy, it) for it in others), Vec()).unit()
            turns_it = role is Role.TANK and own.dot(rest) > _TURNED
            return _turned(own, rest * -1) if turns_it else None
        if victim and own.dot(front := bearing(enemy, victim)) > _IN_FRONT:
            return _turned(own, front * -1)
        for other in others:
            if other.serial < player.serial and flat_distance(other, player) < _ELBOW_ROOM_BLOCKS:
                return _turned(own, bearing(enemy, other) * -1)
        return None

    def post(
        self, enemy: Mob, enemies: Sequence[Mob], allies: Sequence[Player], leader: Player
    ) -> Location | None:
        """Where its tactics have it stand. Spreading and stacking come before a fixed place."""
        tactics = self._tactics
        if not (tactics.spread or tactics.stack or tactics.stand):
            return None
        fighting = [it for it in enemies if isinstance(it, Elite) and it.in_combat]
        power = self._pressing_power(fighting)
        if power in tactics.spread:
            return self._place_apart(enemy, allies, tactics.spread[power])
        if power and leader is not self._player:
            return leader.location
        names = (name for it in fighting for name in names_of(it))
        if spot := next((tactics.stand[it] for it in names if it in tactics.stand), None):
            place = Location(enemy.world, spot.x, spot.y, spot.z)
            return place if self._server.is_real(place.world) else self._server.on_floor(place)
        return None

    def _pressing_power(self, fighting: Sequence[Elite]) -> str | None:
        """Of those that it was told of and that a foe has, the last to have drawn anything."""
        present = {stem(file) for it in fighting for file in self._server.driver.powers_of(it)}
        told = [it for it in (*self._tactics.spread, *self._tactics.stack) if it in present]

        def last_drawn_tick(power: str) -> int:
            return self._lookout.last_drawn_tick(lambda file: stem(file) == power)

        return max(told, key=last_drawn_tick, default=None)

    def _place_apart(self, enemy: Mob, allies: Sequence[Player], blocks: float) -> Location | None:
        """On a ring round the enemy. Its victim stays put, or it would drag the ring along."""
        player, victim = self._player, enemy.target
        if victim is player or len(allies) < 2:
            return None
        order = sorted(allies, key=lambda it: it is not victim)
        radius = max(blocks / 2 / math.sin(math.pi / len(order)), blocks + 1, _MELEE_RING_BLOCKS)
        front = bearing(enemy, victim) if victim else Vec(x=1)
        place = enemy.location + front.rotated(yaw=360 * order.index(player) / len(order)) * radius
        return place.shifted(y=player.y - place.y)


def _turned(own: Vec, wanted: Vec) -> Vec:
    """A step round from one side towards the other, so that it does not walk through the foe."""
    if own.dot(wanted) > math.cos(math.radians(_TURN_DEGREES)):
        return wanted
    return max((own.rotated(yaw=it) for it in (_TURN_DEGREES, -_TURN_DEGREES)), key=wanted.dot)
