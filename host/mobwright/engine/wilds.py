"""Natural elites: which of the world's spawns become one, at what level and with what powers."""

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mobwright.engine import anatomy
from mobwright.engine.mob_properties import MobProperties
from mobwright.engine.wild_settings import (
    ConversionSettings,
    PowerPools,
    SpawnSettings,
    ValidWorlds,
)
from mobwright.hookspecs import wilds as hooks
from mobwright.model.config.diagnostics import Diagnostic, Severity, suggestion
from mobwright.model.config.settings import file_of
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.definitions.powers import PowerEntry
from mobwright.model.items.items import Equipment, Item
from mobwright.model.limits import MAX_LEVEL, RefusedError
from mobwright.model.protocol.effects import Spawned
from mobwright.model.protocol.inputs import NaturalSpawn, WeatherChanged, WildsNews
from mobwright.model.world.entities import Elite, GameMode, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import all_species

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_STREAM = "natural elites"
_LINEAR_HEALTH = "useRecommendedHealthScaling: false"
_HOSTILE_BUT_NO_MONSTER = ("GHAST", "HOGLIN", "MAGMA_CUBE", "PHANTOM", "SHULKER", "SLIME")
_LEAST_RANGE_BLOCKS = 80
_CHUNK_BLOCKS = 16
_LEVELS_PER_PLAYER = 2
_LEVEL_SPREAD = 2
_SIZE_RANGE = (0.8, 1.2)
_DESPAWN_BLOCKS = 128
_DESPAWN_CHECK_TICKS = 200
# The levels from which an elite has a first and a second power of each pool.
_DEFENSIVE, _OFFENSIVE, _MISCELLANEOUS, _MAJOR = (10, 50), (20, 60), (30, 70), (40, 80)


def receive(engine: "Engine", message: WildsNews) -> None:
    match message:
        case NaturalSpawn():
            _consider(engine, message)
        case WeatherChanged(world, weather):
            engine.blocks.mirror_weather(world, weather)
        case _:
            raise TypeError(f"{message!r} is not an input")


def problems(engine: "Engine") -> Iterator[Diagnostic]:
    """The powers in the pools that do not exist."""
    pools, file = engine.settings.get(PowerPools), str(file_of(PowerPools))
    lists = [
        (["defensivePowers"], pools.defensive_powers),
        (["offensivePowers"], pools.offensive_powers),
        (["miscellaneousPowers"], pools.miscellaneous_powers),
        *((["majorPowers", kind], names) for kind, names in pools.major_powers.items()),
        *((["disabledPowers", kind], names) for kind, names in pools.disabled_powers.items()),
    ]
    as_written = [power.replace(".lua", ".yml") for power in engine.content.powers]
    for keys, names in lists:
        for name in (it for it in names if not _power_named(engine, it)):
            hint = suggestion(name, as_written)
            message = f"{'.'.join(keys)}: there is no power {name[:60]!r}{hint}"
            line = engine.content.settings_line(file, *keys)
            yield Diagnostic(Severity.WARNING, "unknown-reference", file, line, message)


def gaps(engine: "Engine") -> dict[str, list[tuple[str, int]]]:
    """The file and line of each setting that cannot be played."""
    if engine.settings.get(SpawnSettings).use_recommended_health_scaling:
        return {}
    file = str(file_of(SpawnSettings))
    line = engine.content.settings_line(file, "useRecommendedHealthScaling")
    return {_LINEAR_HEALTH: [(file, line)]}


def _consider(engine: "Engine", spawn: NaturalSpawn) -> None:
    if spawn.entity_type not in all_species():
        hint = suggestion(spawn.entity_type, all_species())
        raise RefusedError(f"{spawn.entity_type!r} is not a type of mob{hint}")
    if spawn.id:
        engine.world.require_free(spawn.id)
    settings = engine.settings.get(SpawnSettings)
    reach = max(_LEAST_RANGE_BLOCKS, _CHUNK_BLOCKS * spawn.view_distance)
    nearby = _players_within(engine, spawn.location, reach)
    chance = settings.elite_mobs_spawn_percentage + sum(map(engine.items.hunter_bonus, nearby))
    eligible = nearby and _is_eligible(engine, settings, spawn)
    mob: Mob
    if eligible and engine.clock.random(_STREAM).chance(min(chance, 1.0)):
        mob = _spawn_elite(engine, settings, spawn, _level(engine, settings, spawn, nearby))
    elif spawn.hosted:
        mob = _spawn_plain(engine, spawn)
    else:
        return
    if spawn.from_spawner:
        mob.flags |= {"bred"}
    _despawn_when_alone(engine, mob, max(reach, _DESPAWN_BLOCKS))
    if isinstance(mob, Elite) and mob.alive:
        engine.hooks.tell(hooks.after_natural_elite_spawn, mob)


def _spawn_elite(
    engine: "Engine", settings: SpawnSettings, spawn: NaturalSpawn, level: int
) -> Elite:
    if not settings.use_recommended_health_scaling:
        engine.display.unsupported(_LINEAR_HEALTH)
    boss = _made_up(engine, settings, spawn, level)
    elite = engine.bosses.build(boss, spawn.location, None, None)
    elite.id, elite.natural = spawn.id or elite.id, True
    engine.bosses.spawn(elite)
    return elite


def _spawn_plain(engine: "Engine", spawn: NaturalSpawn) -> Mob:
    mob = anatomy.plain_mob(engine, spawn.entity_type, spawn.location)
    mob.id = spawn.id or mob.id
    engine.spawns.admit(mob, follows=False)
    engine.emit(Spawned(mob.id, mob.type, mob.name, mob.location, mob.velocity))
    return mob


def _players_within(engine: "Engine", place: Location, blocks: float) -> list[Player]:
    present = engine.world.players(place.world)
    return [it for it in present if not it.npc and it.location.distance_to(place) <= blocks]


def _is_eligible(engine: "Engine", settings: SpawnSettings, spawn: NaturalSpawn) -> bool:
    kind, match = spawn.entity_type, engine.matches.in_world(spawn.location.world)
    strict = engine.settings.get(ConversionSettings).enable_high_compatibility_mode
    return (
        settings.do_natural_elite_mob_spawning
        and (not spawn.from_spawner or (settings.do_spawners_spawn_elite_mobs and not strict))
        and engine.settings.get(ValidWorlds).valid_worlds.get(spawn.location.world, True)
        and engine.settings.get(MobProperties).of(kind).is_enabled
        and ("monster" in all_species()[kind].flags or kind in _HOSTILE_BUT_NO_MONSTER)
        and not (match and match.dungeon)
    )


def _level(
    engine: "Engine", settings: SpawnSettings, spawn: NaturalSpawn, nearby: Sequence[Player]
) -> int:
    at = spawn.location
    if settings.goes_by_distance(at.world):
        origin = spawn.world_spawn or Location(at.world, 0, at.y, 0)
        level = math.floor((at - origin).length / settings.block_distance_between_level_increments)
    else:
        playing = (player for player in nearby if player.game_mode is not GameMode.SPECTATOR)
        level = max(map(engine.players.combat_level, playing), default=1)
        level += _LEVELS_PER_PLAYER * len(nearby)
        level += engine.clock.random(_STREAM).integer(-_LEVEL_SPREAD, _LEVEL_SPREAD)
    lowest, highest = spawn.region_levels
    return max(
        1, min(max(level, lowest), highest, settings.natural_elite_mobs_level_cap, MAX_LEVEL)
    )


def _made_up(
    engine: "Engine", settings: SpawnSettings, spawn: NaturalSpawn, level: int
) -> BossDefinition:
    kind, species = spawn.entity_type, all_species()[spawn.entity_type]
    by_distance = settings.goes_by_distance(spawn.location.world)
    varies = engine.settings.get(ConversionSettings).use_randomized_scaling_for_elites
    return BossDefinition(
        id=f"natural_{kind.lower()}",
        file="EliteMobPowers.yml",
        entity_type=kind,
        name=f"$normalLevel Elite {kind.replace('_', ' ').title()}",
        level=level,
        scale=engine.clock.random("sizes").between(*_SIZE_RANGE) if varies else 1.0,
        scaled_combat=settings.use_scaled_combat_for_natural_elites and not by_distance,
        powers=tuple(map(PowerEntry, _draw_powers(engine, kind, level))),
        equipment=Equipment(Item(species.style.upper()) if "armed" in species.flags else None),
        drops_elite_mobs_loot=not spawn.from_spawner,
        class_loot=False,
    )


def _draw_powers(engine: "Engine", kind: str, level: int) -> Iterator[str]:
    pools, random = engine.settings.get(PowerPools), engine.clock.random(_STREAM)
    taken = set(_powers_named(engine, pools.disabled_powers.get(kind, ())))
    for pool, from_levels in (
        (pools.defensive_powers, _DEFENSIVE),
        (pools.offensive_powers, _OFFENSIVE),
        (pools.miscellaneous_powers, _MISCELLANEOUS),
        (pools.major_powers.get(kind, ()), _MAJOR),
    ):
        for _ in range(sum(level >= needed for needed in from_levels)):
            if left := [power for power in _powers_named(engine, pool) if power not in taken]:
                taken.add(power := left[random.integer(0, len(left) - 1)])
                yield power


def _powers_named(engine: "Engine", names: Sequence[str]) -> Iterator[str]:
    for name in names:
        if power := _power_named(engine, name):
            yield power
        else:
            engine.display.unsupported(f"EliteMobPowers.{name}")


def _power_named(engine: "Engine", name: str) -> str | None:
    """As in a boss file, a Lua power answers to the `.yml` of its name too."""
    stem = name.removesuffix(".yml").removesuffix(".yaml")
    meant = (f"{stem}.lua", name, f"{stem}.yml")
    return next(filter(engine.content.powers.__contains__, meant), None)


def _despawn_when_alone(engine: "Engine", mob: Mob, blocks: float) -> None:
    def check() -> None:
        if not (mob.master or _players_within(engine, mob.location, blocks)):
            engine.spawns.remove(mob)
        elif mob.alive:
            engine.clock.after(_DESPAWN_CHECK_TICKS, check)

    engine.clock.after(_DESPAWN_CHECK_TICKS, check)
