"""What a Lua test is given: the arena, and its players and bosses."""

import contextlib
from collections.abc import Iterator
from typing import Annotated

import attrs

from mobwright.model.world.entities import Elite, Entity, Living, Player
from mobwright.model.world.geometry import Vec
from mobwright.scripting.lua.api.living import living
from mobwright.scripting.lua.api.players import player
from mobwright.scripting.lua.api.world import world
from mobwright.scripting.lua.arguments import EntityType, PotionEffect, text, type_name
from mobwright.scripting.lua.binding import Kind, Table
from mobwright.scripting.lua.calls import Call
from mobwright.scripting.lua.wire import ScriptError
from mobwright.testing.arena import Arena, Fighter

ARENA_NOTE = "arena"
_MAX_TICKS = 1_000_000

arena = Kind("Arena", "A flat world of one test's own. Places are offsets from its middle.")
tested = Kind("Tested", "What a test can ask of anything alive.", living)
test_player = Kind("TestPlayer", "A player who does nothing unless told to.", player, tested)
test_boss = Kind("TestBoss", "An elite in a test.", tested)

KINDS = (arena, tested, test_player, test_boss)


@contextlib.contextmanager
def _playing(call: Call) -> Iterator[Arena]:
    """What fails a Python test, such as a power's fault, fails a Lua one at the calling line."""
    try:
        yield call.instance.notes[ARENA_NOTE]
        call.instance.notes[ARENA_NOTE].catch_up()
    except (AssertionError, LookupError) as failure:
        raise ScriptError(str(failure)) from None


@attrs.frozen
class Entrance:
    level: int | None = None
    at: Vec | None = None


@arena.part
def world_(call: Call, _: None) -> Annotated[Table, world]:
    """As a power's `context.world`."""
    return Table(world)


@arena.action
def spawn(call: Call, _: None, file: str, options: Entrance) -> Annotated[Table, test_boss]:
    """Spawns a boss in the middle, at its file's level unless given another."""
    with _playing(call) as played:
        at = attrs.astuple(options.at or Vec())
        return Table(test_boss, played.spawn(file, level=options.level, at=at))


@arena.action
def join(call: Call, _: None, name: str, options: Entrance) -> Annotated[Table, test_player]:
    """Adds a player 2 blocks east of the middle, with gear of their level (1). It takes a tick."""
    with _playing(call) as played:
        at = attrs.astuple(options.at or Vec(x=2))
        return Table(test_player, played.join(name, level=options.level or 1, at=at).player)


@arena.action
def advance(call: Call, _: None, ticks: int = 1) -> None:
    """Lets time pass."""
    if ticks > _MAX_TICKS:
        raise ScriptError(f"past the limit of {_MAX_TICKS:,} ticks")
    with _playing(call) as played:
        played.advance(ticks)


@arena.query
def get_tick(call: Call, _: None) -> int:
    """The ticks that have passed."""
    return call.game.clock.tick


@arena.query
def get_log(call: Call, _: None) -> list[str]:
    """The lines that powers have logged."""
    with _playing(call) as played:
        return played.log


@arena.query
def get_entities(call: Call, _: None, type: EntityType) -> list[Entity]:
    """Those of this type that are in the arena now."""
    with _playing(call) as played:
        return played.entities(type)


@arena.query
def get_bosses(call: Call, _: None, file: str) -> list[Annotated[Table, test_boss]]:
    """The living elites of this file, summons included."""
    wanted, everyone = call.game.content.boss(file), call.game.world.entities(call.boss.world)
    elites = (each for each in everyone if isinstance(each, Elite) and each.alive)
    return [Table(test_boss, elite) for elite in elites if elite.boss is wanted]


@arena.query
def assert_equal(call: Call, _: None, actual: object, expected: object, what: str = "") -> None:
    """Fails unless two numbers, strings, booleans or nils are the same."""
    if "table" in (type_name(actual), type_name(expected)):
        raise ScriptError("assert_equal cannot compare tables; compare their fields")
    if type_name(actual) != type_name(expected) or actual != expected:
        raise _mismatch(what, _shown(expected), actual)


@arena.query
def assert_near(
    call: Call, _: None, actual: float, expected: float, tolerance: float = 0.01, what: str = ""
) -> None:
    """Fails unless two numbers are within `tolerance` of each other."""
    if abs(actual - expected) > tolerance:
        raise _mismatch(what, f"{_shown(expected)} within {_shown(tolerance)}", actual)


def _mismatch(what: str, expected: str, actual: object) -> ScriptError:
    return ScriptError(f"{what}{': ' if what else ''}expected {expected}, got {_shown(actual)}")


def _shown(value: object) -> str:
    if type_name(value) == "number":
        return text(value)
    return repr(value) if isinstance(value, str) else "nil" if value is None else str(value).lower()


@tested.query
def get_damage_taken(call: Call, entity: Living) -> float:
    """All the damage that it has taken, whatever it has healed since."""
    with _playing(call) as played:
        return sum(damage.amount for damage in played.damage_to(entity))


@tested.query
def get_effect_level(call: Call, entity: Living, effect: PotionEffect) -> int:
    """1 for level I, and 0 if it does not have the effect."""
    return entity.status_level(effect)


@tested.query
def is_burning(call: Call, entity: Living) -> bool:
    """Whether it is on fire."""
    return bool(entity.status_level("BURNING"))


@test_boss.query
def get_phase(call: Call, elite: Elite) -> int:
    """Counts from 1."""
    return elite.phase


@test_boss.action
def strike(call: Call, elite: Elite, victim: Living) -> float:
    """Makes an ordinary attack now, at any distance, and returns the damage."""
    with _playing(call):
        return call.game.combat.strike(elite, victim)


@test_player.action
def hit(call: Call, who: Player, boss: Elite, amount: float) -> float:
    """Deals just this much, at once and at any distance. Returns what the powers let through."""
    with _playing(call) as played:
        return Fighter(played, who).hit(boss, amount)


@test_player.action
def attack(call: Call, who: Player, target: Entity) -> None:
    """A real swing at something within reach. It takes a tick."""
    with _playing(call) as played:
        Fighter(played, who).attack(target)


@test_player.action
def move_to(call: Call, who: Player, offset: Vec) -> None:
    """Puts them at this offset from the middle."""
    with _playing(call) as played:
        Fighter(played, who).move_to(attrs.astuple(offset))


@test_player.query
def get_xp_gained(call: Call, who: Player, skill: str) -> int:
    """In one skill, such as `SWORDS`."""
    with _playing(call) as played:
        return Fighter(played, who).xp_gained(skill.upper())


@test_player.query
def get_loot(call: Call, who: Player) -> list[str]:
    """The file of each item that they have got, or else its material."""
    with _playing(call) as played:
        return [item.file or item.material for item in Fighter(played, who).loot]


@test_player.query
def get_messages(call: Call, who: Player) -> list[str]:
    """The chat lines that they have been sent."""
    with _playing(call) as played:
        return Fighter(played, who).messages
