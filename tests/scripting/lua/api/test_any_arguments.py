"""Whatever a script gives to any member, it gets back only Lua values, and the game stays finite.

An exception of Python's that a member lets out is raised from the hit or the tick, and so fails.
"""

import math
import random
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import attrs
import pytest

from mobwright import Effect, Log, Player, ScriptFault
from mobwright.model.world.entities import Entity
from mobwright.model.world.geometry import Location
from mobwright.model.world.statuses import ActiveStatus
from mobwright.scripting.lua import api
from mobwright.testing import Arena
from tests.packs import boss
from tests.scripting.lua.api.conftest import MINION
from tests.scripting.lua.api.inventing import DEAD, Inventor, parameters_of, source

HARNESS = Path(__file__).with_name("any_arguments.lua").read_text()
SECTIONS = ("cooldowns", "entities", "log", "players", "scheduler", "script", "settings")
SUBJECTS = {
    **{name.title(): [f"context.{name}"] for name in (*SECTIONS, "vectors", "world", "zones")},
    "Context": ["context"],
    "Boss": ["boss"],
    "Player": ["player"],
    "Living": ["pig()", "minion()", *DEAD[:-1]],
    "Thing": ["shot('fireball')", "shot('firework_rocket')", "shot('end_crystal')", DEAD[-1]],
    "Mount": ["riding(pig())"],
    "LifelessMount": ["riding(shot('arrow'))"],
    "PlainEntity": ["plain(shot('fireball'))", "gone(plain(shot('arrow')))"],
    "PlainLiving": ["plain(boss)", "plain(pig())", "gone(plain(minion()))"],
    "PlainPlayer": ["plain(player)"],
    "PlainElite": ["plain(boss).elite", "gone(plain(minion()).elite)"],
    "Model": ["plain(boss).model"],
    "HitEvent": ["context.event"],
    "SpawnEvent": ["context.state.spawn_event"],
    "GoldNugget": ["nugget()", "gone(nugget())"],
    "TerrainImpact": ["world:terrain_impact(0, 64, 0)"],
    "TargetHandle": ["script:target(SELF)", "zone():border_target(0.5)"],
    "ZoneHandle": ["zone()"],
    "VectorHandle": ["way()"],
    "Claims": ["em.location"],
    "Builtins": ["{ print = print, randomseed = math.randomseed, location = em.location }"],
}
"""How a script gets a table of each kind. A base has those of the kinds that are built on it."""
MADE_IN_LUA = {
    "em": [float] * 6,
    "em.zone": [float] * 3,
    "at(0, 0, 0)": [float] * 3,
    "em.zone.create_sphere_zone(2)": [Location],
    "em.zone.create_cone_zone(4, 2)": [Location],
}
"""Tables that the registry does not have, with what their functions mostly take."""
HANDLE_USES = {
    "zone": "it:full_entities(), it:full_locations(0.5), it:contains(at(0, 0, 0)), it:watch({})",
    "target": "it:entities(), it:locations(), script:spawn_particles(it, 'FLAME')",
    "relative_vector": "it:resolve(), script:push(script:target(SELF), it)",
}
"""A handle only keeps its spec, so a bad one shows when the handle is used."""
PYTHON_WORDS = re.compile(
    r"Traceback|\wError\b|object at 0x|<class |NoneType|math (range|domain)|Numerical result"
    r"|cannot convert|too large to (convert|work)|could not convert|Python|invalid literal"
)
CROWD = 25
"""Enough that searches go through the world's index."""
MOST_ENTITIES = 12
TICKS_AFTER = 65


def is_built_on(kind, base):
    return kind is base or any(is_built_on(each, base) for each in kind.bases)


def subjects_of(base):
    kinds = (name for name in SUBJECTS if is_built_on(api.KINDS[name], base))
    return [subject for name in kinds for subject in SUBJECTS[name]]


def calls_of(subjects, name, parameters, count, seed):
    """Lua functions, of which each returns a method and its arguments, or else a field."""
    if parameters is None:
        return [f"return ({subject}).{name}" for subject in subjects]
    chance = random.Random(f"{seed} {subjects} {name}")
    inventor, calls = Inventor(chance), []
    for number in range(count if parameters else len(subjects) + 1):
        values = ", ".join(map(source, inventor.arguments(parameters, number)))
        subject = chance.choice(subjects) if parameters else subjects[number % len(subjects)]
        method = f"({subject}).{name}"
        if subjects == ["context.script"] and name in HANDLE_USES:
            method = f"function(...) local it = {method}(...) return it, {HANDLE_USES[name]} end"
        calls.append(f"return {method}, table.pack({values})")
    return calls


def calls_by_member(kind, count, seed):
    subjects = subjects_of(kind)
    assert subjects or not kind.own_members, f"say in SUBJECTS how a script gets a {kind.name}"
    return {
        name: calls_of(subjects, name, parameters_of(it) if it.is_method else None, count, seed)
        for name, it in kind.own_members.items()
    }


def calls_by_module(count, seed):
    """Shuffled, since the members of one module work on the same things."""
    modules = defaultdict(list)
    for kind in api.KINDS.values():
        for name, calls in calls_by_member(kind, count, seed).items():
            if (member := kind.own_members[name]).is_method:
                modules[member.function.__module__.rpartition(".")[2]] += calls
    for calls in modules.values():
        random.Random(seed).shuffle(calls)
    return modules


def numbers_in(value):
    """Not those of other entities, of boss files, or the end of an endless status."""
    if isinstance(value, float):
        yield value
    elif isinstance(value, ActiveStatus):
        yield from numbers_in(value.status)
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from numbers_in(each)
    elif attrs.has(type(value)):
        for field in attrs.fields(type(value)):
            each = getattr(value, field.name)
            if field.name not in UNCHANGING and not isinstance(each, Entity):
                yield from numbers_in(each)


UNCHANGING = ("boss", "first_phase", "species", "passengers", "companions", "equipment", "gear")


def is_finite(value):
    return all(map(math.isfinite, numbers_in(value)))


class Trial:
    """An arena with a boss for each member, whose power makes that member's calls.

    A `busy` one has bystanders and a wall, with which the engine takes other paths.
    """

    def __init__(self, calls_by_name, busy):
        files = dict(MINION)
        for name, calls in calls_by_name.items():
            functions = "\n".join(f"function() {call} end," for call in calls)
            files[f"powers/{name}_calls.lua"] = HARNESS.replace("-- CALLS", functions)
            files[f"custombosses/{name}.yml"] = boss(
                powers=[f"{name}_calls.lua"], customModel="golem", healthMultiplier=100
            )
        self._calls = calls_by_name
        self._arena = Arena(files, allow_script_faults=True)
        self._ana = self._arena.join("ana", level=25)
        self._elite = None
        self._call_by_tick = {}
        self._bystanders = set()
        for step in range(CROWD if busy else 0):
            self._bystanders.add(self._arena.spawn("minion", at=(-40, 0, 9 * step)))
            self._arena.game.blocks.place(self._arena.at((7, 0, step - 9)), "STONE")

    def play(self):
        for name, calls in self._calls.items():
            for number, call in enumerate(calls, 1):
                self._make(name, number, call)
            self._arena.advance(TICKS_AFTER)
            self._check_entities(name)
            self._clear()
        self._check_effects()

    def _make(self, name, number, call):
        arena = self._arena
        if len(self._entities()) > MOST_ENTITIES:
            self._clear(keeping=self._elite)
        if not self._ana.player.alive or self._ana.player.invulnerable:
            self._ana.leave()
            self._ana = arena.join(f"ana{arena.tick}", level=25)
        self._ana.move_to((2, 0, 0))
        elite = self._elite
        if (
            not (elite and elite.alive and arena.game.classes.running_powers(elite))
            or elite.invulnerable
        ):
            elite = self._elite = arena.spawn(name)
        arena.game.clock.set_cooldown(elite, "call", number)
        self._call_by_tick[arena.tick] = call
        try:
            self._ana.hit(elite, 1)
            self._check_entities(call)
            arena.advance(2)
        except Exception as error:
            error.add_note(call)
            raise
        self._check_entities(call)

    def _entities(self):
        everyone = self._arena.game.world.entities(self._ana.player.world)
        return [each for each in everyone if each not in self._bystanders]

    def _clear(self, keeping=None):
        for entity in self._entities():
            if not isinstance(entity, Player) and entity is not keeping:
                self._arena.game.spawns.remove(entity)

    def _check_entities(self, call):
        assert [entity for entity in self._entities() if not is_finite(entity)] == [], call

    def _check_effects(self):
        call, verdicts = None, defaultdict(list)
        for tick, effect in self._arena.timeline(Effect):
            call = self._call_by_tick.get(tick, call)
            assert is_finite(effect), (effect, call)
            if isinstance(effect, ScriptFault):
                assert "past the limit" in effect.reason, (effect, call)
                verdicts[call].append("raised past a limit")
            elif isinstance(effect, Log) and effect.message.startswith("verdict: "):
                verdicts[call].append(effect.message.removeprefix("verdict: "))
        for call in self._call_by_tick.values():
            for verdict in verdicts[call] or ["was never made"]:
                assert verdict.startswith(("returned", "raised ")), (verdict, call)
                assert not PYTHON_WORDS.search(verdict), (verdict, call)
        for calls in self._calls.values():
            assert any("returned" in verdicts[call] for call in calls), calls[0]


def functions_of(stage, table):
    listing = "for name, it in pairs(%s) do if type(it) == 'function' then print(name) end end"
    return stage(listing % table).run().told


ROUNDS = [pytest.param(8, 0, id="few"), pytest.param(40, 1, id="many", marks=pytest.mark.long)]


@pytest.mark.parametrize(("count", "seed"), ROUNDS)
@pytest.mark.parametrize("kind", [name for name, it in api.KINDS.items() if it.own_members])
def test_a_member_takes_any_arguments(kind, count, seed):
    Trial(calls_by_member(api.KINDS[kind], count, seed), busy=seed % 2).play()


@pytest.mark.long
def test_members_take_any_arguments_in_any_order():
    Trial(calls_by_module(30, 2), busy=False).play()


@pytest.mark.parametrize(("count", "seed"), ROUNDS)
@pytest.mark.parametrize("table", MADE_IN_LUA)
def test_a_function_of_em_takes_any_arguments(stage, table, count, seed):
    parameters, names = [("", each) for each in MADE_IN_LUA[table]], functions_of(stage, table)
    assert names
    calls = {name: calls_of([table], name, parameters, count, seed) for name in names}
    Trial(calls, busy=False).play()
