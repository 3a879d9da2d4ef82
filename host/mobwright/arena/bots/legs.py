"""How a bot gets to its place in a fight, and when it has to be set down there."""

import math

from mobwright.arena.bots.evasion import IN_PLACE, Evasion, flat_distance
from mobwright.arena.server.players import Avatar
from mobwright.arena.server.server import Server
from mobwright.model.text import unstyled
from mobwright.model.world.entities import Elite, Mob
from mobwright.model.world.geometry import Location, Vec
from mobwright.sites.site import written

PATIENCE_TICKS = 100

_SPRINT_BEYOND = 3.0
_HEADWAY = 1.0
_LONGEST_JOURNEY_TICKS = 3000
_FAR_BLOCKS = 24
_HASTY_TICKS = 30
"""A boss that has moved far off gives up on the party if it is kept waiting."""
_LONGEST_THROW_TICKS = 20
"""No route is sought to where an enemy is for so short a time."""
_LEVEL_BLOCKS = 1.25
_LAST_LEG_BLOCKS = 4


class Legs:
    def __init__(self, server: Server, avatar: Avatar, evasion: Evasion) -> None:
        self.side = Vec(x=1)
        """Where it stands, seen from its target."""
        self.times_unstuck = 0
        self.is_travelling = False
        """It follows a route that leads to its enemy, and has some way to go."""
        self._server = server
        self._avatar, self._player = avatar, avatar.player
        self._evasion = evasion
        self._blocked_ticks = self._journey_ticks = 0
        self._blocked_at = self._goal = self._player.location
        self._airborne_ticks = 0
        self._has_retried = False

    @property
    def is_stuck(self) -> bool:
        return self._blocked_ticks >= PATIENCE_TICKS or self._journey_ticks > _LONGEST_JOURNEY_TICKS

    def start_afresh(self) -> None:
        self._blocked_ticks = self._journey_ticks = 0
        self._has_retried = False

    def turn_to(self, enemy: Mob) -> None:
        self.start_afresh()
        self._goal, self._airborne_ticks = enemy.location, 0
        if self._avatar.pilot.is_lost:
            self._avatar.pilot.forget()

    def tries_again(self, enemy: Mob) -> bool:
        """Once, if a way has opened since it last looked."""
        server, here = self._server, self._player.location
        if self._has_retried or not server.is_real(enemy.world):
            return False
        route = server.footing(enemy.world).route(here, [enemy.location])
        if route.goal is not None:
            self._avatar.pilot.follow(server.terrain(enemy.world), route)
            self.start_afresh()
            self._has_retried = True
        return self._has_retried

    def approach(self, enemy: Mob, gap: float, wanted_gap: float, *, sees: bool) -> None:
        avatar, here = self._avatar, self._player.location
        place, is_near = self._place_by(enemy, gap, wanted_gap), sees and gap <= wanted_gap
        self.is_travelling = False
        self._airborne_ticks = 0 if enemy.on_ground else self._airborne_ticks + 1
        if not 0 < self._airborne_ticks < _LONGEST_THROW_TICKS:
            self._goal = enemy.location
        if isinstance(enemy, Elite) and enemy.returning:
            self._goal = enemy.home
        if is_near and (enemy.target is self._player or flat_distance(here, place) < IN_PLACE):
            return
        if self._is_open(place, enemy, sees=sees):
            goal = self._evasion.steered(place)
            avatar.step_to(goal, sprinting=goal is place and gap > wanted_gap + _SPRINT_BEYOND)
            can_go = goal is not None and flat_distance(here, place) >= IN_PLACE
        elif is_near:
            return
        else:
            can_go = self._follow_route(enemy, gap)
        if (
            flat_distance(here, self._blocked_at) >= _HEADWAY
            or abs(here.y - self._blocked_at.y) > 2
        ):
            self._blocked_at = here
            if not (avatar.pilot.is_lost and gap > _FAR_BLOCKS):
                self._blocked_ticks = 0
        elif can_go and self._player.speed > 0:
            self._blocked_ticks += 1

    def _place_by(self, enemy: Mob, gap: float, wanted_gap: float) -> Location:
        if gap > wanted_gap and enemy.target is self._player:
            return enemy.location
        eye_y = self._player.y + self._player.eye_height
        rise = max(0.0, enemy.y - eye_y, eye_y - enemy.y - enemy.height)
        flat_gap = math.sqrt(max(wanted_gap**2 - rise**2, 0.0))
        return enemy.location + self.side * (enemy.width / 2 + flat_gap)

    def _is_open(self, place: Location, enemy: Mob, *, sees: bool) -> bool:
        """Whether it can walk straight there, and would then be on the enemy's own floor."""
        if not self._server.terrain(enemy.world).has_blocks:
            return True
        if not sees or flat_distance(self._player.location, place) > _FAR_BLOCKS:
            return False
        footing = self._server.footing(enemy.world)
        end, ground = footing.straight(self._player.location, place), footing.below(enemy.location)
        return end is not None and (ground is None or abs(end.y - ground.y) <= _LEVEL_BLOCKS)

    def _follow_route(self, enemy: Mob, gap: float) -> bool:
        avatar, pilot = self._avatar, self._avatar.pilot
        if self._evasion.is_wary and not pilot.is_leaping:
            point = avatar.next_point(self._server.terrain(enemy.world), self._goal)
            if (step := self._evasion.steered(point)) is not point:
                avatar.step_to(step, sprinting=False)
                return step is not None
        avatar.head_for(self._goal, sprinting=gap > _SPRINT_BEYOND)
        self._journey_ticks += 1
        self.is_travelling = not pilot.is_lost and (pilot.blocks_left or 0) > _LAST_LEG_BLOCKS
        if pilot.is_lost and gap > _FAR_BLOCKS:
            self._blocked_ticks += PATIENCE_TICKS // _HASTY_TICKS
        return True

    def set_down_by(self, enemy: Mob) -> None:
        server, player = self._server, self._player
        self.start_afresh()
        if server.is_real(enemy.world):
            near = server.footing(enemy.world).places_near(enemy.location, self.side, 2, 1)
            if not near:
                return
            foe = f"{unstyled(enemy.name)} at {written(enemy.home)}"
            server.note(f"no way on foot led to {foe}, so bots were set down there")
            place = near[0]
        else:
            place = server.on_floor(enemy.location + self.side * (enemy.width / 2 + 1))
        self.times_unstuck += 1
        server.carry(player, place)
