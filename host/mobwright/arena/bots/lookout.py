"""What a party has seen. Players tell each other, so one lookout serves them all."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from mobwright._core import ZoneGeometry
from mobwright.arena.bots.drawings import MEMORY_TICKS, Drawing
from mobwright.arena.bots.lessons import Hurt, learn
from mobwright.arena.bots.tactics import stem
from mobwright.arena.server.server import Server
from mobwright.model.protocol.effects import Effect, EliteSpawned, Spawned, StatusApplied
from mobwright.model.rules.events import Damage
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player, Projectile
from mobwright.model.world.geometry import Location, Vec
from mobwright.scripting.onlooker import Look

_DOT_BLOCKS = 0.4
_SPREADS_COVERED = 1.5
"""Particles scatter on a bell curve, and a player reads the cloud's edge at so many deviations."""
_WIDEST_DOT_BLOCKS = 12
_MOST_DRAWINGS = 256
_GLANCE_TICKS = 10
_BOLT_SPEEDS = (0.15, 3.0)
_BOLT_TICKS_AHEAD = range(2, 32, 2)
_BOLT_DRIFT_BLOCKS = 0.05
_MOST_CORPSES = 8
_AGAIN_TICKS = 45
_VAIN_TICKS = 90
_MOST_SHADES = 3
"""Dust of more colours than this is taken for one drawing that changes colour."""
_AFFLICTIONS = frozenset(
    {
        *("BURNING", "POISON", "WITHER", "SLOWNESS", "WEAKNESS", "MINING_FATIGUE"),
        *("BLINDNESS", "DARKNESS", "NAUSEA", "HUNGER", "LEVITATION"),
    }
)
_AFTEREFFECTS = (Cause.FIRE_TICK, Cause.POISON, Cause.WITHER, Cause.FREEZE, Cause.FALL)
"""These hurt wherever their victim has got to, so the place says nothing."""
_AREA_CAUSES = (Cause.ENTITY_EXPLOSION, Cause.LIGHTNING, Cause.FIRE, Cause.LAVA, Cause.MAGIC)


class Lookout:
    def __init__(
        self, server: Server, alarm: Callable[[], object], startle: Callable[[Player], object]
    ) -> None:
        """`alarm` is for a new warning or shot, and `startle` for harm that came with neither."""
        self.drawings: list[Drawing] = []
        """Those that have been seen of late."""
        self.shots: dict[Projectile, tuple[int, Vec]] = {}
        """The enemies' own, each with the tick on which it appeared, and its velocity then."""
        self.homing_powers: set[str] = set()
        """Those whose shots have been seen to follow their victim."""
        self.known_powers: set[str] = set()
        """Those that the party was told to avoid, by the `stem` of their files."""
        self.summons = Counter[Mob]()
        """On how many occasions each has called for help."""
        self.corpses: list[Location] = []
        self._server, self._clock = server, server.game.clock
        self._alarm, self._startle = alarm, startle
        self._known: dict[Look, Drawing] = {}
        self._trails: dict[Look, tuple[int, Location, Vec]] = {}
        self._healing_powers: set[str] = set()
        self._unexplained: dict[tuple[Player, str], tuple[int, int]] = {}
        """When each run of harm that no drawing explains began, and when it last came."""
        self._inescapable: set[str] = set()
        self._shades = Counter[Look]()
        self._hurt_ticks: dict[Player, int] = {}
        self._summon_ticks: dict[Mob, int] = {}

    def start_watching(self) -> None:
        driver = self._server.driver
        driver.show_drawings_to(self)
        driver.events.damaged.connect(self._see_damage)
        driver.events.healed.connect(self._see_healing)
        driver.events.died.connect(self._see_death)
        driver.events.clouded.connect(self._see_cloud)

    def is_healer(self, enemy: Mob) -> bool:
        """It has a power that has been seen to heal another."""
        if not (self._healing_powers and isinstance(enemy, Elite)):
            return False
        return not self._healing_powers.isdisjoint(self._server.driver.powers_of(enemy))

    def last_drawn_tick(self, is_meant: Callable[[str], bool]) -> int:
        """By any power whose file is meant."""
        return max((it.last_tick for it in self.drawings if is_meant(it.look.power)), default=-1)

    def see_places(self, look: Look, places: Sequence[Location], spread: float) -> None:
        if (drawing := self._drawing(look)) is None:
            return
        now, add, is_news = self._clock.tick, drawing.sketch.add_dot, False
        radius = min(_DOT_BLOCKS + _SPREADS_COVERED * spread, _WIDEST_DOT_BLOCKS)
        for at in places:
            is_news |= add(at.x, at.y, at.z, radius, now)
        if drawing.hurts or drawing.shelters:
            for at in self._path_ahead(look, places[0]) if len(places) == 1 else ():
                add(at.x, at.y, at.z, radius, now)
            if is_news:
                self._alarm()

    def see_figure(self, look: Look, figure: ZoneGeometry, offset: Vec) -> None:
        drawing, shift = self._drawing(look), (offset.x, offset.y, offset.z)
        is_news = drawing and drawing.sketch.add_figure(figure, shift, self._clock.tick)
        if drawing and is_news and (drawing.hurts or drawing.shelters):
            self._alarm()

    def _drawing(self, look: Look) -> Drawing | None:
        now, drawing = self._clock.tick, self._known.get(look) or self._new_drawing(look)
        if drawing.last_tick == now:
            return drawing
        if drawing not in self.drawings:
            if len(self.drawings) >= _MOST_DRAWINGS:
                return None
            self.drawings.append(drawing)
        if now // _GLANCE_TICKS != drawing.last_tick // _GLANCE_TICKS:
            drawing.sketch.forget_before(now - MEMORY_TICKS)
        drawing.note_drawn(now)
        return drawing

    def _new_drawing(self, look: Look) -> Drawing:
        colorless = look._replace(color=None)
        self._shades[colorless] += look.color is not None
        if look.color and self._shades[colorless] > _MOST_SHADES:
            merged = self._known.get(colorless) or self._new_drawing(colorless)
            shades = [it for it in self._known if it._replace(color=None) == colorless]
            self._known |= dict.fromkeys([*shades, look], merged)
            return merged
        drawing = self._known[look] = Drawing(look)
        if stem(look.power) in self.known_powers:
            drawing.take_on_trust()
        return drawing

    def _path_ahead(self, look: Look, at: Location) -> Iterable[Location]:
        """A lone particle that goes straight from tick to tick is a bolt, and will go on."""
        now = self._clock.tick
        tick, before, last_step = self._trails.get(look, (-1, at, Vec()))
        if tick == now:
            return ()
        step = at - before if tick == now - 1 else Vec()
        self._trails[look] = now, at, step
        slowest, fastest = _BOLT_SPEEDS
        if slowest <= step.length <= fastest and (step - last_step).length <= _BOLT_DRIFT_BLOCKS:
            return (at + step * ticks for ticks in _BOLT_TICKS_AHEAD)
        return ()

    def _see_cloud(self, centre: Location, radius: float) -> None:
        look = Look(self._clock.power or "", "DRAGON_BREATH")
        self.see_places(look, [centre], radius / _SPREADS_COVERED)

    def _see_damage(self, damage: Damage) -> None:
        victim = damage.victim
        if not isinstance(victim, Player) or damage.cause in _AFTEREFFECTS:
            return
        is_area = damage.cause in _AREA_CAUSES
        if damage.cause is Cause.PROJECTILE or not (damage.source or is_area):
            return
        self._hurt_ticks[victim] = self._clock.tick
        hurt = Hurt(victim, damage.source or "", self._clock.tick)
        if not learn(self.drawings, hurt):
            self._puzzle_over(victim, hurt)

    def _puzzle_over(self, victim: Player, hurt: Hurt) -> None:
        """Harm that repeats suggests bad ground. If it outlasts a few steps aside, it is not."""
        now, key = hurt.tick, (victim, hurt.culprit)
        first_tick, last_tick = self._unexplained.get(key, (now, now))
        first_tick = first_tick if now - last_tick <= _AGAIN_TICKS else now
        self._unexplained[key] = first_tick, now
        if now - first_tick > _VAIN_TICKS:
            self._inescapable.add(hurt.culprit)
        if now > first_tick and hurt.culprit not in self._inescapable:
            self._startle(victim)

    def _see_healing(self, patient: Living) -> None:
        power = self._clock.power
        if power and isinstance(patient, Mob) and not patient.master:
            has_it = isinstance(patient, Elite) and power in self._server.driver.powers_of(patient)
            if not has_it:
                self._healing_powers.add(power)

    def notice(self, effect: Effect) -> None:
        entity = self._server.game.world.entity
        match effect:
            case StatusApplied(victim, name) if name in _AFFLICTIONS:
                self._see_affliction(entity(victim), name)
            case Spawned(spawned) if isinstance(shot := entity(spawned), Projectile):
                if isinstance(shot.owner, Mob) and not shot.owner.master:
                    self.shots[shot] = self._clock.tick, shot.velocity
                    self._alarm()
            case EliteSpawned(summoner=str(summoner), phase=1):
                if isinstance(caller := entity(summoner), Mob):
                    last_tick = self._summon_ticks.get(caller, -math.inf)
                    self.summons[caller] += self._clock.tick > last_tick + _GLANCE_TICKS
                    self._summon_ticks[caller] = self._clock.tick

    def _see_affliction(self, victim: object, name: str) -> None:
        active = victim.statuses.get(name) if isinstance(victim, Player) else None
        is_hurt_too = (
            isinstance(victim, Player) and self._hurt_ticks.get(victim) == self._clock.tick
        )
        if isinstance(victim, Player) and active and active.power and not is_hurt_too:
            own = [it for it in self.drawings if it.look.power == active.power]
            learn(own, Hurt(victim, active.power, self._clock.tick))

    def _see_death(self, victim: Living, _: Damage) -> None:
        if isinstance(victim, Elite):
            self.corpses = [*self.corpses[1 - _MOST_CORPSES :], victim.location]

    def glance(self, party: Sequence[Player]) -> None:
        """Call it on every tick. It forgets what is over, and notes what is stood in unharmed."""
        now = self._clock.tick
        if now % _GLANCE_TICKS:
            return
        self.shots = {shot: seen for shot, seen in self.shots.items() if shot.present}
        self.drawings = [it for it in self.drawings if now <= it.last_tick + MEMORY_TICKS]
        for drawing in self.drawings:
            if drawing.is_showing(now) and any(drawing.covers(it, now) for it in party):
                drawing.exposure_ticks += _GLANCE_TICKS
