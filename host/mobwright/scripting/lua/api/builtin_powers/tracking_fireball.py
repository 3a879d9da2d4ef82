"""The boss method behind the `tracking_fireball` power."""

import attrs

from mobwright.model.world.entities import Elite, Living, Payload, Player, Projectile
from mobwright.model.world.geometry import Box, Location, Vec
from mobwright.scripting.actions import summoning
from mobwright.scripting.lua import routines
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.calls import Call

_VOLLEY_INTERVAL_TICKS = 160
_RANGE = 20
_CHASE_TICKS = 3600
_FIREBALL = Payload(power=3, looks={"incendiary": True})


class _Chase:
    """One fireball, and the player whom it was made for."""

    def __init__(self, call: Call, player: Player, speed: float) -> None:
        self._call = call
        self._player = player
        self._speed = speed
        self._fireball = self._launch(call.boss.eyes)

    def _velocity(self, start: Location, quarry: Living) -> Vec:
        return (quarry.location.shifted(y=1) - start).unit() * self._speed

    def _launch(self, at: Location) -> Projectile:
        velocity, instance = self._velocity(at, self._player), self._call.instance
        shot = summoning.spawn(instance, "FIREBALL", at, velocity, _FIREBALL, ticks=_CHASE_TICKS)
        assert isinstance(shot, Projectile)
        return shot

    def steer(self, _: int) -> bool:
        game, fireball, player = self._call.game, self._fireball, self._player
        if not (fireball.present and player.alive and player.world == fireball.world):
            return False
        if fireball.deflections and fireball.deflections % 2 == 0:
            # A fireball belongs to whoever hit it last, and a player's hurts no player.
            game.spawns.remove(fireball)
            self._fireball = self._launch(fireball.location)
            return True
        if fireball.payload.heading:
            game.bodies.set_payload(fireball, attrs.evolve(fireball.payload, heading=None))
        quarry = self._call.boss if fireball.deflections else player
        game.bodies.set_velocity(fireball, self._velocity(fireball.location, quarry))
        return True


@boss.action
def start_tracking_fireball_system(call: Call, elite: Elite, speed: float = 0.5) -> None:
    """While it has a target, a monster sends homing fireballs at players every 8 seconds."""
    notes = call.instance.notes
    if "monster" not in elite.flags or "tracking fireballs" in notes or not elite.alive:
        return

    def volley(_: int) -> bool:
        if elite.target is None:
            del notes["tracking fireballs"]
            return False
        reach = Box.around(elite.location, _RANGE, _RANGE, _RANGE)
        for player in call.game.world.players(elite.world):
            if player.fighting and reach.contains(player.x, player.y, player.z):
                routines.repeat(call, _Chase(call, player, speed).steer, ticks=_CHASE_TICKS)
        return True

    routines.repeat(call, volley, interval=_VOLLEY_INTERVAL_TICKS)
    notes["tracking fireballs"] = True
