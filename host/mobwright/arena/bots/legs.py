"""How a bot gets to its place in a fight, and when it has to be set down there."""

import math
import operator

from mobwright.arena.bots.evasion import Evasion
from mobwright.arena.bots.surroundings import IN_PLACE, bearing, flat_distance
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
_FALLING_SPEED = -0.3
_LEVEL_BLOCKS = 1.25
_LAST_LEG_BLOCKS = 4
_SAME_PLACE_BLOCKS = 3
_VANTAGE_BLOCKS = 14
_SHOOTING_PATIENCE = 4
"""It waits so many times as long for a foe that it can shoot at."""
_LEAST_SHARE_OF_GAP = 0.6
"""With a bow, it backs away from a foe that is nearer than this share of its range."""
_POST_BLOCKS = 1.0
_MELEE_BLOCKS = 2.0
_WALK = operator.itemgetter(1)


class Legs:
    def __init__(self, server: Server, avatar: Avatar, evasion: Evasion) -> None:
        self.avatar = avatar
        self.times_unstuck = 0
        self.is_travelling = False
        """It follows a route that leads to its enemy, and has some way to go."""
        self._server = server
        self._player = avatar.player
        self._side = Vec(x=1)
        """Where it stands, seen from its target."""
        self._evasion = evasion
        self._enemy: Mob | None = None
        self._blocked_ticks = 0.0
        self._journey_ticks = self._airborne_ticks = 0
        self._blocked_at = self._goal = self._player.location
        self._unreached: Location | None = None
        """Where its enemy was, when no way led there."""
        self._vantage: Location | None = None
        """From where it can see that enemy."""

    @property
    def is_stuck(self) -> bool:
        return self._blocked_ticks >= PATIENCE_TICKS or self._journey_ticks > _LONGEST_JOURNEY_TICKS

    def has_no_way_to(self, enemy: Mob) -> bool:
        return enemy is self._enemy and self._unreached is not None

    def start_afresh(self) -> None:
        self._blocked_ticks = self._journey_ticks = 0

    def look_again(self) -> None:
        self.start_afresh()
        self._unreached = self._vantage = None
        if self.avatar.pilot.is_lost:
            self.avatar.pilot.forget()

    def is_clear(self, place: Location) -> bool:
        return self._evasion.is_clear(place)

    def is_kept_from(self, enemy: Mob, gap: float) -> bool:
        """Whether a drawing lies where it would stand to strike."""
        if not self._evasion.is_wary or gap <= _MELEE_BLOCKS + IN_PLACE:
            return False
        side = bearing(enemy, self._player) * (enemy.width / 2 + _MELEE_BLOCKS + IN_PLACE)
        return not self.is_clear(enemy.location + side)

    def take_post(self, post: Location) -> None:
        self.is_travelling = False
        if (blocks := flat_distance(self._player, post)) <= _POST_BLOCKS:
            return
        if self._evasion.is_wary:
            self.avatar.step_to(self._evasion.steered(post), sprinting=blocks > _SPRINT_BEYOND)
        else:
            self.avatar.head_for(post, sprinting=blocks > _SPRINT_BEYOND, within=IN_PLACE)

    def approach(
        self,
        enemy: Mob,
        gap: float,
        wanted_gap: float,
        side: Vec | None,
        elapsed: int,
        *,
        sees: bool,
        far: bool,
    ) -> None:
        """From this `side` of it, or else from its own. `elapsed` is the ticks since it last did.

        With `far` it seeks a way through the whole world, and not only nearby.
        """
        avatar, here = self.avatar, self._player.location
        self._side = side or bearing(enemy, here)
        is_near, is_target = sees and gap <= wanted_gap, enemy.target is self._player
        self.is_travelling = False
        self._track(enemy, elapsed)
        if self._unreached and sees and gap <= _FAR_BLOCKS:
            # A boss may be up there only for a while, as part of its fight.
            self._blocked_ticks += 0 if enemy.invulnerable else elapsed / _SHOOTING_PATIENCE
            return
        if is_near and side is None and (is_target or gap >= _LEAST_SHARE_OF_GAP * wanted_gap):
            return
        # A foe would follow its target back, so one who turns it stays as near as it is.
        place = self._place_by(enemy, gap, min(gap, wanted_gap) if is_target else wanted_gap)
        if self._is_open(place, enemy, sees=sees):
            goal = self._evasion.steered(place)
            avatar.step_to(goal, sprinting=goal is place and gap > wanted_gap + _SPRINT_BEYOND)
            can_go = goal is not None and not is_near and flat_distance(here, place) >= IN_PLACE
        elif is_near:
            return
        else:
            if avatar.pilot.is_lost and not self._unreached:
                self._seek_further(enemy, far=far)
            can_go = self._follow_route(enemy, gap, elapsed)
        if self._unreached and gap > _FAR_BLOCKS:
            self._blocked_ticks += elapsed * PATIENCE_TICKS / _HASTY_TICKS
        elif (
            flat_distance(here, self._blocked_at) >= _HEADWAY
            or abs(here.y - self._blocked_at.y) > 2
        ):
            self._blocked_ticks, self._blocked_at = 0, here
        elif can_go and self._player.speed > 0:
            self._blocked_ticks += elapsed

    def _track(self, enemy: Mob, elapsed: int) -> None:
        if enemy is not self._enemy:
            self._enemy, self._goal, self._airborne_ticks = enemy, enemy.location, 0
            self.look_again()
        self._airborne_ticks = 0 if enemy.on_ground else self._airborne_ticks + elapsed
        if isinstance(enemy, Elite) and enemy.returning:
            self._goal = enemy.home
        elif enemy.on_ground or (
            self._airborne_ticks >= _LONGEST_THROW_TICKS and enemy.vy > _FALLING_SPEED
        ):
            self._goal = enemy.location
        if self._unreached and self._unreached.distance_to(self._goal) > _SAME_PLACE_BLOCKS:
            self._unreached = self._vantage = None
            self.avatar.pilot.forget()

    def _seek_further(self, enemy: Mob, *, far: bool) -> None:
        server, here = self._server, self._player.location
        footing, now = server.footing(enemy.world), server.game.clock.tick
        if far and (route := footing.way(here, self._goal, now)):
            self.avatar.pilot.follow(server.terrain(enemy.world), route)
            return
        self._unreached = self._goal
        if far and self._player.distance_to(enemy) <= _FAR_BLOCKS:
            spots = (spot for spot, _ in sorted(footing.spots(here, _VANTAGE_BLOCKS), key=_WALK))
            self._vantage = next((it for it in spots if footing.overlooks(it, enemy)), None)
            self.avatar.pilot.forget()

    def _place_by(self, enemy: Mob, gap: float, wanted_gap: float) -> Location:
        if gap > wanted_gap and enemy.target is self._player:
            return enemy.location
        eye_y = self._player.y + self._player.eye_height
        rise = max(0.0, enemy.y - eye_y, eye_y - enemy.y - enemy.height)
        flat_gap = math.sqrt(max(wanted_gap**2 - rise**2, 0.0))
        return enemy.location + self._side * (enemy.width / 2 + flat_gap)

    def _is_open(self, place: Location, enemy: Mob, *, sees: bool) -> bool:
        """Whether it can walk straight there, and would then be on the enemy's own floor."""
        if not self._server.terrain(enemy.world).has_blocks:
            return True
        if not sees or flat_distance(self._player.location, place) > _FAR_BLOCKS:
            return False
        footing = self._server.footing(enemy.world)
        end, ground = footing.straight(self._player.location, place), footing.below(enemy.location)
        return end is not None and (ground is None or abs(end.y - ground.y) <= _LEVEL_BLOCKS)

    def _follow_route(self, enemy: Mob, gap: float, elapsed: int) -> bool:
        avatar, pilot, goal = self.avatar, self.avatar.pilot, self._vantage or self._goal
        if self._evasion.is_wary and not pilot.is_leaping:
            point = avatar.next_point(self._server.terrain(enemy.world), goal)
            if (step := self._evasion.steered(point)) is not point:
                avatar.step_to(step, sprinting=False)
                return step is not None
        avatar.head_for(goal, sprinting=gap > _SPRINT_BEYOND)
        self._journey_ticks += elapsed
        self.is_travelling = not pilot.is_lost and (pilot.blocks_left or 0) > _LAST_LEG_BLOCKS
        return True

    def set_down_by(self, enemy: Mob) -> None:
        server = self._server
        if server.is_real(enemy.world):
            place = self._place_in_sight_of(enemy)
        else:
            place = server.on_floor(enemy.location + self._side * (enemy.width / 2 + 1))
        self.look_again()
        if place:
            self.times_unstuck += 1
            server.carry(self._player, place)

    def _place_in_sight_of(self, enemy: Mob) -> Location | None:
        """None if there is no such place, if it could walk there, or if either is in the void."""
        server, here = self._server, self._player.location
        footing = server.footing(enemy.world)
        if footing.below(here) is None or (enemy.vy < 0 and footing.below(enemy.location) is None):
            return None
        foe = unstyled(enemy.name)
        is_home = enemy.location.distance_to(enemy.home) <= _SAME_PLACE_BLOCKS
        foe += f" {'at' if is_home else 'after it had left'} {written(enemy.home)}"
        place = footing.place_in_sight_of(enemy, self._side)
        if place and here.distance_to(place) <= _SAME_PLACE_BLOCKS and not self._unreached:
            return None
        if place is None or (self._unreached and footing.is_short_walk(here, place)):
            server.note(f"no way on foot led to {foe}, and bots could be set down no nearer")
            return None
        server.note(f"no way on foot led to {foe}, so bots were set down there")
        return place
