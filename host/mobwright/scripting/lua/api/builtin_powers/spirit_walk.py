"""The boss method behind the `spirit_walk` power."""

from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Entity
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.statuses import Modifier, Stat, Status
from mobwright.scripting.actions.changes import AIRS
from mobwright.scripting.lua import routines
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.api.looks import restyle
from mobwright.scripting.lua.calls import Call

_IGNORED_CAUSES = (
    Cause.FIRE,
    Cause.FIRE_TICK,
    Cause.POISON,
    Cause.WITHER,
    Cause.THORNS,
    Cause.ENTITY_SWEEP_ATTACK,
)
_URGENT_CAUSES = (Cause.DROWNING, Cause.SUFFOCATION)
_HITS_PER_WALK = 9
_SEARCH_TICKS = 3
_HOPS = 20
_HOP_BLOCKS = 7
_DROP_BLOCKS = 8
_GOAL_OFFSET = Vec(0.5, 1, 0.5)
_SPEED = 0.5
_ARRIVAL_DISTANCE = 2
_GLIDE_TICKS = 200
_COMBAT_TICKS = 400
_GHOSTLY = (Modifier(Stat.AI, set_to=0), Modifier(Stat.INVULNERABILITY, set_to=1))


class _Spirit:
    def __init__(self, call: Call) -> None:
        self.hits = 0
        self._call = call
        self._status = Status(f"walk by {call.instance.name}", None, 1, _GHOSTLY, shown=False)
        self._gliding = False
        call.instance.on_close(self._end_glide)

    def flee(self) -> None:
        routines.repeat(self._call, self._search, ticks=_SEARCH_TICKS)

    @property
    def _body(self) -> Entity:
        """What a teleport moves: the lowest of its mounts."""
        body: Entity = self._call.boss
        while body.vehicle:
            body = body.vehicle
        return body

    def _search(self, attempt: int) -> bool:
        if self._gliding:
            return False
        between, point = self._call.instance.random.between, self._body.location
        for _ in range(_HOPS):
            way = Vec(between(-2.5, 2.5), between(0, 5), between(-2.5, 2.5))
            point += way.unit() * (_HOP_BLOCKS * attempt)
            if floor := self._floor_under(point):
                self._glide(floor + _GOAL_OFFSET)
                return False
        return True

    def _floor_under(self, point: Location) -> Location | None:
        blocks = self._call.game.blocks
        for drop in range(_DROP_BLOCKS + 1):
            feet = point.shifted(y=-drop)
            clear = (blocks.material(at) in AIRS for at in (feet, feet.shifted(y=1)))
            if blocks.is_solid(feet.shifted(y=-1)) and all(clear):
                return feet
        return None

    def _glide(self, goal: Location) -> None:
        game, elite = self._call.game, self._call.boss

        def advance(age: int) -> bool:
            here = self._body.location
            if age >= _GLIDE_TICKS or here.distance_to(goal) <= _ARRIVAL_DISTANCE:
                self._end_glide()
                game.bodies.teleport(elite, goal)
            else:
                game.bodies.teleport(elite, here + (goal - here).unit() * _SPEED)
            return self._gliding

        routines.repeat(self._call, advance)
        self._gliding = True
        self._call.instance.hold(elite, self._status)
        game.combat.hold_in_combat(elite, _COMBAT_TICKS)
        restyle(self._call, elite, glowing=True)

    def _end_glide(self) -> None:
        if self._gliding:
            self._gliding = False
            self._call.game.statuses.clear(self._call.boss, self._status.name)
            restyle(self._call, self._call.boss, glowing=False)


@boss.action
def handle_spirit_walk_damage(call: Call, elite: Elite, cause: str) -> None:
    """Counts a hit of this cause. At the ninth it glides, invulnerable, to a spot nearby."""
    cause, notes = cause.upper(), call.instance.notes
    if cause in _IGNORED_CAUSES or not elite.alive:
        return
    spirit: _Spirit = notes.get("spirit walk") or notes.setdefault("spirit walk", _Spirit(call))
    if cause not in _URGENT_CAUSES:
        spirit.hits = (spirit.hits + 1) % _HITS_PER_WALK
        if spirit.hits:
            return
    spirit.flee()
