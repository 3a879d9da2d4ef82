"""The boss method behind the `zombie_necronomicon` power."""

from mobwright.model.text import unstyled
from mobwright.model.world.entities import Elite, Living
from mobwright.model.world.geometry import Vec
from mobwright.model.world.statuses import Modifier, Stat, Status
from mobwright.scripting.actions import shows, summoning
from mobwright.scripting.lua import routines
from mobwright.scripting.lua.api.boss import boss
from mobwright.scripting.lua.api.looks import reset_custom_name, set_custom_name
from mobwright.scripting.lua.calls import Call

_RAISE_INTERVAL_TICKS = 60
_FULL_HORDE = 11
_RANGE = 30
_ZOMBIE_CHANCE = 0.8
_ZOMBIE = "necronomicon_zombie.yml"
_SKELETON = "necronomicon_skeleton.yml"
_TOSS = Vec(0, 0.5, 0)
_CHANT_WIDTH = 31
_TICKS_PER_LETTER = 2
_RUNES = shows.Puff("ENCHANT", 8, Vec(0.6, 0.6, 0.6), 0.5)
_ROOTED = (Modifier(Stat.AI, set_to=0),)


class _Rite:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._status = Status(f"rite by {call.instance.name}", None, 1, _ROOTED, shown=False)
        self._horde: list[Elite] = []
        self._running = False
        self._chanting = False
        call.instance.on_close(self._end)

    def begin(self, target: Living, chant: str) -> None:
        if self._running:
            return
        elite = self._call.boss

        def step(age: int) -> bool:
            if not target.alive or elite.distance_to(target) > _RANGE:
                self._end()
            elif age % _RAISE_INTERVAL_TICKS == 1:
                self._raise_one()
            elif self._chanting and age % _TICKS_PER_LETTER == 0:
                self._recite(chant, age // _TICKS_PER_LETTER)
            return self._running

        routines.repeat(self._call, step)
        self._running = True
        self._set_chanting(True)

    def _raise_one(self) -> None:
        instance, elite = self._call.instance, self._call.boss
        self._horde = [undead for undead in self._horde if undead.alive]
        self._set_chanting(len(self._horde) < _FULL_HORDE)
        if self._chanting:
            file = _ZOMBIE if instance.random.chance(_ZOMBIE_CHANCE) else _SKELETON
            at, level = elite.location, elite.level
            if undead := summoning.spawn_boss(instance, file, at, level=level, velocity=_TOSS):
                self._horde.append(undead)
            else:
                self._call.miss_summon(file)

    def _set_chanting(self, chanting: bool) -> None:
        game, elite = self._call.game, self._call.boss
        if chanting and not self._chanting:
            self._call.instance.hold(elite, self._status)
        elif self._chanting and not chanting:
            game.statuses.clear(elite, self._status.name)
            reset_custom_name(self._call, elite)
        self._chanting = chanting

    def _recite(self, chant: str, letter: int) -> None:
        elite = self._call.boss
        if self._call.game.display.cosmetics and chant:
            window = (chant[(letter + place) % len(chant)] for place in range(_CHANT_WIDTH))
            set_custom_name(self._call, elite, "".join(window))
            shows.show_particles(self._call.instance, _RUNES, [elite.eyes])

    def _end(self) -> None:
        self._running = False
        self._set_chanting(False)
        while self._horde:
            self._call.game.spawns.remove(self._horde.pop())


@boss.action
def start_zombie_necronomicon(call: Call, elite: Elite, target: Living, chant: str) -> None:
    """While `target` stays within 30, it stands chanting and raises up to 11 undead."""
    notes = call.instance.notes
    if elite.alive:
        rite: _Rite = notes.get("necronomicon") or notes.setdefault("necronomicon", _Rite(call))
        rite.begin(target, unstyled(chant))
